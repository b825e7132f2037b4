package battleship.report;

import battleship.judge.Result;
import battleship.terminal.Colour;
import battleship.terminal.OutputClosed;
import battleship.terminal.Screen;
import battleship.text.Visible;
import java.io.IOException;

/** Stdout as the text reports use it. Grading goes on when nobody reads it, as the exit code and files still count. */
final class Page {

    private final Screen screen;
    private boolean unread;

    Page(Screen screen) {
        this.screen = screen;
    }

    String paint(Colour colour, String text) {
        return screen.paint(colour, text);
    }

    void failure(String title, Result result) throws IOException {
        StringBuilder text = new StringBuilder(
                paint(Colour.RED, result.verdict().name()) + " " + paint(Colour.BOLD, Visible.of(title)) + "\n");
        for (String line : Grounds.of(result, screen::paint)) {
            text.append(line.isEmpty() ? "" : "    ").append(line).append('\n');
        }
        line(text.toString());
    }

    void summary(Summary summary, String noun) throws IOException {
        Colour colour = summary.tally().failed() == 0 ? Colour.GREEN : Colour.RED;
        line(paint(colour, summary.counts(noun)) + " " + summary.circumstances());
    }

    /** Prints a line that is safe already. */
    void line(String text) throws IOException {
        try {
            if (!unread) {
                screen.print(text + "\n");
            }
        } catch (OutputClosed e) {
            unread = true;
        }
    }
}
