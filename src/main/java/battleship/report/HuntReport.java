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

    private final ReportPrinter printer;

    public HuntReport(Console console) {
        this.printer = new ReportPrinter(console);
    }

    public void nothingFound(long tried, int builtCases) throws IOException {
        printer.line(printer.paint(Colour.GREEN, noFailure(tried)));
        if (tried < builtCases) {
            printer.line(printer.paint(Colour.YELLOW, tooFew(builtCases)));
        }
    }

    public void found(long tried, Fuzzer.Counterexample counterexample, Path input) throws IOException {
        printer.line(shrunk(tried, counterexample) + ":\n");
        printer.line(counterexample.game().text().stripTrailing().indent(4).replaceAll("(?m)^ +$", ""));
        FailureText.print(
                printer, String.valueOf(input.getFileName()), counterexample.judgement(), input.toString(), "actual");
        for (Mistake mistake : counterexample.diagnosis().stream().toList()) {
            printer.line(printer.paint(Colour.YELLOW, mistake.diagnosis()) + "\n");
        }
    }

    public void saved(Path input, Path answer, String command) throws IOException {
        printer.line(Escaper.of("Saved " + input + " and " + answer + ". To run it again:"));
        printer.line("    " + Escaper.of(command));
    }

    public static String noFailure(long tried) {
        return "No failure in " + Messages.count(tried, "case");
    }

    public static String tooFew(int builtCases) {
        return "That is fewer than the " + builtCases + " built cases; try a larger --budget.";
    }

    public static String shrunk(long tried, Fuzzer.Counterexample counterexample) {
        return "Case " + Messages.number(tried) + " fails. Shrunk from "
                + Messages.count(counterexample.movesAtFirst(), "move") + " to "
                + counterexample.game().moves().size() + (counterexample.minimal() ? "" : " when time ran out");
    }
}
