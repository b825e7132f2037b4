package battleship.cli;

import battleship.io.Shutdown;
import battleship.io.console.Console;
import battleship.io.error.Faults;
import battleship.io.error.MachineException;
import battleship.io.error.OutputClosedException;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.List;
import java.util.stream.Stream;

/** The entry point. Whatever goes wrong ends here as one line and an exit code. */
public final class Main {
    private static final String DEBUG = "BATTLESHIP_DEBUG";

    private Main() {}

    public static void main(String[] args) {
        // Java's usual way to start a process runs a helper first, at double the cost. JDK 25 deprecates the choice.
        if (System.getProperty("os.name").equals("Linux") && Runtime.version().feature() < 25) {
            System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
        }
        allowUnsafe();
        Console console = Terminals.console();
        // After Ctrl-C, cases fail because their files are being removed. That is nothing to report.
        Shutdown.onExit(console::mute);
        int code = ExitCode.OUR_FAULT;
        try {
            setUpLog(System.getenv().getOrDefault(DEBUG, ""), console);
            code = run(List.of(args), console);
        } finally {
            System.exit(code);
        }
    }

    /** Runs a command line, and returns its exit code. */
    static int run(List<String> args, Console console) {
        try {
            int code = execute(args, console);
            console.requireAllPrinted();
            return code;
        } catch (OutputClosedException e) {
            return ExitCode.ALL_WELL;
        } catch (MachineException e) {
            console.printError("battleship: " + e.getMessage());
            return ExitCode.OUR_FAULT;
        } catch (IOException e) {
            console.printError((e instanceof UserException ? "" : "battleship: ") + e.getMessage());
            Stream.of(e.getSuppressed())
                    .filter(UserException.class::isInstance)
                    .forEach(other -> console.printError(String.valueOf(other.getMessage())));
            return ExitCode.BAD_INPUT;
        } catch (Exception | Error fault) {
            console.printError("battleship: " + Faults.report(fault));
            return ExitCode.OUR_FAULT;
        }
    }

    private static int execute(List<String> args, Console console) throws Exception {
        if (args.isEmpty() && Terminals.stdinIsTerminal()) {
            return Commands.execute(List.of("--help"), console);
        }
        // Building the flag parser takes a quarter as long as the whole of a case does.
        if (args.isEmpty() || args.equals(List.of("run"))) {
            return new RunCommand().run(console);
        }
        return Commands.execute(args, console);
    }

    /** The log goes to stderr, and simplelogger.properties has it off. */
    private static void setUpLog(String debug, Console console) {
        if (debug.equals("1")) {
            System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "info");
        } else if (!debug.isEmpty() && !debug.equals("0")) {
            console.printError("warning: " + DEBUG + " is " + Escaper.quoted(debug)
                    + ", which counts as 0; set it to 1 for the log");
        }
    }

    /** Akka uses {@code Unsafe}, of which JDK 24 and later warn once. The launchers have an option against it, but a jar's manifest has none. */
    private static void allowUnsafe() {
        if (Runtime.version().feature() >= 24 && System.getProperty("sun.misc.unsafe.memory.access") == null) {
            try {
                Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
                warned.setAccessible(true);
                warned.set(null, true);
            } catch (ReflectiveOperationException | InaccessibleObjectException otherJdk) {
                // The warning is all that this costs.
            }
        }
    }
}
