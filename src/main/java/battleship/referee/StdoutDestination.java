package battleship.referee;
import battleship.io.Console;
import battleship.io.Escaper;
import java.io.IOException;


/** Answers on stdout. */
final class StdoutDestination implements Destination {

    private final Console screen;
    private String heading;

    private StdoutDestination(Console screen, String heading) {
        this.screen = screen;
        this.heading = heading;
    }

    static StdoutDestination alone(Console screen) {
        return new StdoutDestination(screen, "");
    }

    static StdoutDestination under(String path, Console screen) {
        return new StdoutDestination(screen, "==> " + Escaper.of(path) + " <==\n");
    }

    @Override
    public void write(String text) throws IOException {
        screen.print(heading + text);
        heading = "";
    }
}
