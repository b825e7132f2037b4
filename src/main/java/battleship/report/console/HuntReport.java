package battleship.report.console;

import battleship.fuzz.Counterexample;
import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.report.FailureText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What a hunt found, as text. */
public record HuntReport(Console console) {

    public void nothingFound(long tried, int builtCases) throws IOException {
        console.printLine(Colour.GREEN, noFailure(tried));
        if (tried < builtCases) {
            console.printLine(Colour.YELLOW, tooFew(builtCases));
        }
    }

    public void found(long tried, Counterexample counterexample, Path input) throws IOException {
        console.printLine(shrunk(tried, counterexample) + ":\n");
        console.printLine(counterexample.game().text().stripTrailing().indent(4).replaceAll("(?m)^ +$", ""));
        FailureText.print(console, String.valueOf(input.getFileName()), counterexample.result(), input.toString());
        FindingsText.print(console, "What is wrong", counterexample.findings(), wordingAlone(tried, counterexample));
    }

    public void saved(Path input, Path answer, String command) throws IOException {
        console.printLine(Escaper.of("Saved " + input + " and " + answer + ". To run it again:"));
        console.printLine("    " + Escaper.of(command));
    }

    public static String noFailure(long tried) {
        return "No failure in " + Messages.count(tried, "case");
    }

    /** What the search past a failure of wording came to, if it found nothing else. */
    public static Optional<String> wordingAlone(long tried, Counterexample counterexample) {
        return Optional.of("In " + Messages.count(tried, "case") + ", no outcome that could be read was wrong.")
                .filter(unused -> counterexample.result().evidence().isWordingAlone());
    }

    public static String tooFew(int builtCases) {
        return "That is fewer than the " + builtCases + " built cases; try a larger --budget.";
    }

    public static String shrunk(long tried, Counterexample counterexample) {
        return "Case " + Messages.number(counterexample.number()) + " fails. Shrunk from "
                + Messages.count(counterexample.movesAtFirst(), "move") + " to "
                + counterexample.game().moves().size() + (counterexample.minimal() ? "" : " when time ran out");
    }
}
