package battleship.io.error;

/** The log on stderr, which simplelogger.properties has off. Only what finds it on starts a logger, since that takes time. */
public final class DebugLog {
    private static final String LEVEL = "org.slf4j.simpleLogger.defaultLogLevel";

    private DebugLog() {}

    public static void turnOn() {
        System.setProperty(LEVEL, "info");
    }

    public static boolean isOn() {
        return System.getProperty(LEVEL) != null;
    }
}
