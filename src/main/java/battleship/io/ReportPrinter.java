package battleship.io;

import java.io.IOException;

/** Stdout for a report. The work goes on when nobody reads it, as the exit code and files still count. */
public final class ReportPrinter {

    private final Console console;
    private boolean unread;

    public ReportPrinter(Console console) {
        this.console = console;
    }

    public String paint(Colour colour, String text) {
        return console.paint(colour, text);
    }

    /** Prints a line that is safe already. */
    public void line(String text) throws IOException {
        try {
            if (!unread) {
                console.print(text + "\n");
            }
        } catch (OutputClosedException e) {
            unread = true;
        }
    }
}
