package battleship.io.error;

import java.util.List;

/** How the user started this process, for advice that they can follow. */
public final class Invocation {
    /** The launchers set it to the name by which they were called. */
    private static final String COMMAND = "battleship.command";

    private Invocation() {}

    /** The words that start it again. */
    public static List<String> command() {
        String launcher = System.getProperty(COMMAND);
        return launcher != null ? List.of(launcher) : List.of("java", "-jar", System.getProperty("java.class.path"));
    }

    /** How to give Java this option. Only the launchers read {@code JAVA_OPTS}. */
    public static String withOption(String option) {
        if (System.getProperty(COMMAND) == null) {
            return "'java " + option + " -jar'";
        }
        return System.getProperty("os.name").startsWith("Windows")
                ? "'set JAVA_OPTS=" + option + "'"
                : "JAVA_OPTS=" + option;
    }
}
