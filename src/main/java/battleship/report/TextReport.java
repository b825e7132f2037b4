package battleship.report;

import battleship.judge.Difference;
import battleship.judge.Result;
import battleship.judge.Tally;
import battleship.judge.Verdict;
import battleship.terminal.Colour;
import battleship.terminal.OutputClosed;
import battleship.terminal.Screen;
import battleship.text.Visible;
import battleship.text.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;

/** Each failure as it comes, then one line of summary. */
public final class TextReport implements Report {

    private static final String INDENT = "    ";

    private final Screen screen;
    private boolean unread;

    public TextReport(Screen screen) {
        this.screen = screen;
    }

    @Override
    public void add(Result result) throws IOException {
        result.warnings().forEach(screen::tell);
        if (result.verdict() == Verdict.AC) {
            return;
        }
        StringBuilder text = new StringBuilder()
                .append(screen.paint(Colour.RED, result.verdict().name()))
                .append(' ')
                .append(screen.paint(Colour.BOLD, Visible.of(result.name())))
                .append('\n')
                .append(INDENT)
                .append(Visible.of(result.ruling().message()))
                .append('\n');
        Difference difference = result.ruling().difference();
        if (difference != null) {
            for (String row : DiffView.rows(difference, "referee", screen::paint)) {
                text.append(INDENT).append(row).append('\n');
            }
        }
        print(text.append('\n').toString());
    }

    @Override
    public void finish(Tally tally, Duration elapsed) throws IOException {
        StringBuilder line = new StringBuilder()
                .append(Words.number(tally.passed()))
                .append(" of ")
                .append(Words.count(tally.total(), "case"))
                .append(" passed");
        tally.counts().forEach((verdict, count) -> {
            if (verdict != Verdict.AC) {
                line.append(", ").append(Words.number(count)).append(' ').append(verdict.phrase());
            }
        });
        String time = String.format(Locale.ROOT, " (%.1f s)", elapsed.toMillis() / 1000.0);
        print(screen.paint(tally.failed() == 0 ? Colour.GREEN : Colour.RED, line.toString()) + time + "\n");
    }

    /** Grading goes on when nobody reads this, since the exit code and the other reports still count. */
    private void print(String text) throws IOException {
        try {
            if (!unread) {
                screen.print(text);
            }
        } catch (OutputClosed e) {
            unread = true;
        }
    }
}
