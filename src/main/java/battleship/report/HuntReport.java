package battleship.report;

import battleship.format.Mistake;
import battleship.hunt.Hunt;
import battleship.terminal.Colour;
import battleship.terminal.Page;
import battleship.terminal.Screen;
import battleship.text.Visible;
import battleship.text.Words;
import java.io.IOException;
import java.nio.file.Path;

/** What a hunt found, as text. */
public final class HuntReport {

    private final Page page;

    public HuntReport(Screen screen) {
        this.page = new Page(screen);
    }

    public void nothingFound(long tried, int builtCases) throws IOException {
        page.line(page.paint(Colour.GREEN, noFailure(tried)));
        if (tried < builtCases) {
            page.line(page.paint(Colour.YELLOW, tooFew(builtCases)));
        }
    }

    public void found(long tried, Hunt.Catch caught, Path input) throws IOException {
        page.line(shrunk(tried, caught) + ":\n");
        page.line(caught.play().text().stripTrailing().indent(4).replaceAll("(?m)^ +$", ""));
        Grounds.print(page, String.valueOf(input.getFileName()), caught.ruling(), input.toString(), "actual");
        for (Mistake mistake : caught.diagnosis().stream().toList()) {
            page.line(page.paint(Colour.YELLOW, mistake.diagnosis()) + "\n");
        }
    }

    public void saved(Path input, Path answer, String command) throws IOException {
        page.line(Visible.of("Saved " + input + " and " + answer + ". To run it again:"));
        page.line("    " + Visible.of(command));
    }

    public static String noFailure(long tried) {
        return "No failure in " + Words.count(tried, "case");
    }

    public static String tooFew(int builtCases) {
        return "That is fewer than the " + builtCases + " built cases; try a larger --budget.";
    }

    public static String shrunk(long tried, Hunt.Catch caught) {
        return "Case " + Words.number(tried) + " fails. Shrunk from " + Words.count(caught.movesAtFirst(), "move")
                + " to " + caught.play().moves().size() + (caught.minimal() ? "" : " when time ran out");
    }
}
