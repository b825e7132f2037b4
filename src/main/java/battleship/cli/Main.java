package battleship.cli;

import battleship.cases.Refusal;
import battleship.terminal.OutputClosed;
import battleship.terminal.Screen;
import battleship.text.Words;
import java.io.IOException;
import java.util.List;

/** The entry point. Whatever goes wrong ends here as one line and an exit code. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        Screen screen = Terminals.screen();
        int code = ExitCode.OUR_FAULT;
        try {
            code = execute(List.of(args), screen);
        } catch (OutputClosed e) {
            code = ExitCode.ALL_WELL;
        } catch (IOException e) {
            screen.tell((e instanceof Refusal ? "" : "battleship: ") + e.getMessage());
            code = ExitCode.BAD_INPUT;
        } catch (Exception | Error fault) {
            screen.tell("battleship: " + Words.fault(fault));
        } finally {
            System.exit(code);
        }
    }

    private static int execute(List<String> args, Screen screen) throws Exception {
        if (args.isEmpty() && Terminals.stdinIsTerminal()) {
            return Commands.execute(List.of("--help"), screen);
        }
        // Building the flag parser takes a quarter as long as the whole of a case does.
        if (args.isEmpty() || args.equals(List.of("run"))) {
            return new RunCommand(screen).call();
        }
        return Commands.execute(args, screen);
    }
}
