package battleship.report;
import battleship.format.Mistake;
import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.io.ReportPrinter;
import battleship.testgen.Fuzzer;
import java.io.IOException;
import java.nio.file.Path;


/** What a hunt found, as text. */
public final class HuntReport {

    private final ReportPrinter page;

    public HuntReport(Console screen) {
        this.page = new ReportPrinter(screen);
    }

    public void nothingFound(long tried, int builtCases) throws IOException {
        page.line(page.paint(Colour.GREEN, noFailure(tried)));
        if (tried < builtCases) {
            page.line(page.paint(Colour.YELLOW, tooFew(builtCases)));
        }
    }

    public void found(long tried, Fuzzer.Catch caught, Path input) throws IOException {
        page.line(shrunk(tried, caught) + ":\n");
        page.line(caught.play().text().stripTrailing().indent(4).replaceAll("(?m)^ +$", ""));
        FailureText.print(page, String.valueOf(input.getFileName()), caught.ruling(), input.toString(), "actual");
        for (Mistake mistake : caught.diagnosis().stream().toList()) {
            page.line(page.paint(Colour.YELLOW, mistake.diagnosis()) + "\n");
        }
    }

    public void saved(Path input, Path answer, String command) throws IOException {
        page.line(Escaper.of("Saved " + input + " and " + answer + ". To run it again:"));
        page.line("    " + Escaper.of(command));
    }

    public static String noFailure(long tried) {
        return "No failure in " + Messages.count(tried, "case");
    }

    public static String tooFew(int builtCases) {
        return "That is fewer than the " + builtCases + " built cases; try a larger --budget.";
    }

    public static String shrunk(long tried, Fuzzer.Catch caught) {
        return "Case " + Messages.number(tried) + " fails. Shrunk from " + Messages.count(caught.movesAtFirst(), "move")
                + " to " + caught.play().moves().size() + (caught.minimal() ? "" : " when time ran out");
    }
}
