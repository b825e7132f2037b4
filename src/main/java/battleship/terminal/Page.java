package battleship.terminal;

import java.io.IOException;

/** Stdout for a report. The work goes on when nobody reads it, as the exit code and files still count. */
public final class Page {

    private final Screen screen;
    private boolean unread;

    public Page(Screen screen) {
        this.screen = screen;
    }

    public String paint(Colour colour, String text) {
        return screen.paint(colour, text);
    }

    /** Prints a line that is safe already. */
    public void line(String text) throws IOException {
        try {
            if (!unread) {
                screen.print(text + "\n");
            }
        } catch (OutputClosed e) {
            unread = true;
        }
    }
}
