package battleship.referee;

import battleship.io.Console;
import battleship.io.Escaper;
import java.io.IOException;

/** Answers on stdout. */
final class StdoutDestination implements Destination {

    private final Console console;
    private String heading;

    private StdoutDestination(Console console, String heading) {
        this.console = console;
        this.heading = heading;
    }

    static StdoutDestination alone(Console console) {
        return new StdoutDestination(console, "");
    }

    static StdoutDestination under(String path, Console console) {
        return new StdoutDestination(console, "==> " + Escaper.of(path) + " <==\n");
    }

    @Override
    public void write(String text) throws IOException {
        console.print(heading + text);
        heading = "";
    }
}
