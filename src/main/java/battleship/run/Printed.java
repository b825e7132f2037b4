package battleship.run;

import battleship.terminal.Screen;
import battleship.text.Visible;
import java.io.IOException;

/** Answers on stdout. */
final class Printed implements Destination {

    private final Screen screen;
    private String heading;

    private Printed(Screen screen, String heading) {
        this.screen = screen;
        this.heading = heading;
    }

    static Printed alone(Screen screen) {
        return new Printed(screen, "");
    }

    static Printed under(String path, Screen screen) {
        return new Printed(screen, "==> " + Visible.of(path) + " <==\n");
    }

    @Override
    public void write(String text) throws IOException {
        screen.print(heading + text);
        heading = "";
    }
}
