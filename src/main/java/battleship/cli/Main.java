package battleship.cli;

import battleship.io.Console;
import battleship.io.Messages;
import battleship.io.OutputClosedException;
import battleship.io.TempFiles;
import battleship.io.UserException;
import battleship.judge.NoWorkerException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/** The entry point. Whatever goes wrong ends here as one line and an exit code. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        // Java's usual way to start a process runs a helper first, at double the cost. JDK 25 deprecates the choice.
        if (System.getProperty("os.name").equals("Linux") && Runtime.version().feature() < 25) {
            System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
        }
        // Akka prints a stack trace here when one of its own threads meets a full heap. We report that through the
        // screen.
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Console console = Terminals.console();
        // After Ctrl-C, cases fail because their files are being removed. That is nothing to report.
        TempFiles.onExit(console::mute);
        int code = ExitCode.OUR_FAULT;
        try {
            code = execute(List.of(args), console);
        } catch (OutputClosedException e) {
            code = ExitCode.ALL_WELL;
        } catch (NoWorkerException e) {
            console.printError("battleship: " + e.getMessage());
        } catch (IOException e) {
            console.printError((e instanceof UserException ? "" : "battleship: ") + e.getMessage());
            code = ExitCode.BAD_INPUT;
        } catch (Exception | Error fault) {
            console.printError("battleship: " + Messages.fault(fault));
        } finally {
            System.exit(code);
        }
    }

    private static int execute(List<String> args, Console console) throws Exception {
        if (args.isEmpty() && Terminals.stdinIsTerminal()) {
            return Commands.execute(List.of("--help"), console);
        }
        // Building the flag parser takes a quarter as long as the whole of a case does.
        if (args.isEmpty() || args.equals(List.of("run"))) {
            return new RunCommand(console).call();
        }
        return Commands.execute(args, console);
    }
}
