package battleship.answer;

import battleship.io.console.Console;
import battleship.io.message.Escaper;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Answers on stdout, under the path of their case if it is one of several. */
final class StdoutDestination implements Destination {
    private final Console console;
    private String heading;

    StdoutDestination(Console console, @Nullable String path) {
        this.console = console;
        this.heading = path == null ? "" : "==> " + Escaper.of(path) + " <==\n";
    }

    @Override
    public void write(String text) throws IOException {
        console.print(heading + text);
        heading = "";
    }
}
