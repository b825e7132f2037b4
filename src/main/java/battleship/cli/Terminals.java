package battleship.cli;

import battleship.io.console.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds out which standard streams are terminals, which Java cannot tell one by one. */
final class Terminals {

    private static final int STDIN = 0;
    private static final int STDOUT = 1;
    private static final int STDERR = 2;

    private Terminals() {}

    static boolean stdinIsTerminal() {
        return isTerminal(STDIN);
    }

    /** Whether a person types the input and reads the output. */
    static boolean isInteractive() {
        return isTerminal(STDIN) && isTerminal(STDOUT);
    }

    static boolean stdoutTakesColour() {
        return isCapable(STDOUT) && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    static Console console() {
        return new Console(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                stdoutTakesColour(),
                isCapable(STDERR));
    }

    private static boolean isCapable(int stream) {
        return isTerminal(stream) && !"dumb".equals(System.getenv("TERM"));
    }

    /** The launcher knows; without it Linux tells, and elsewhere Java says whether there is a console at all. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal(int stream) {
        String fromLauncher = System.getProperty("battleship.terminals");
        if (fromLauncher != null) {
            return fromLauncher.contains(Integer.toString(stream));
        }
        try {
            String device =
                    Files.readSymbolicLink(Path.of("/proc/self/fd/" + stream)).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }
}
