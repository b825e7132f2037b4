package battleship.report.console;

import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.hunt.Counterexample;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.FailureText;
import java.nio.file.Path;
import java.util.Optional;

/** What a hunt found, as text. */
public record HuntReport(Console console) {

    public void nothingFound(long tried, int builtCases) {
        console.printLine(Colour.GREEN, noFailure(tried));
        tooFew(tried, builtCases).ifPresent(warning -> console.printLine(Colour.YELLOW, warning));
    }

    public void found(long tried, Counterexample counterexample, Path input) {
        console.printLine(shrunk(counterexample) + ":\n");
        console.printLine(counterexample.game().text().stripTrailing().indent(4).replaceAll("(?m)^ +$", ""));
        FailureText.print(console, String.valueOf(input.getFileName()), counterexample.result(), input.toString());
        FindingsText.print(console, "What is wrong", counterexample.findings(), remark(tried, counterexample));
    }

    public void saved(Path input, Path answer, String command) {
        console.printLine(Escaper.of("Saved " + input + " and " + answer + ". To run it again:"));
        console.printLine("    " + Escaper.of(command));
    }

    public static String noFailure(long tried) {
        return "No failure in " + Messages.count(tried, "case");
    }

    /** What the findings' counts are of, and what the search past a failure of wording came to. */
    public static Optional<String> remark(long tried, Counterexample counterexample) {
        return Optional.of(
                        counterexample.result().evidence().isWordingAlone()
                                ? "In the " + Messages.count(tried, "case")
                                        + " tried, no outcome that could be read was wrong."
                                : "The counts of wording and crashes are of the " + Messages.count(tried, "case")
                                        + " tried up to this failure, which ended the search.")
                .filter(unused -> counterexample.result().evidence().isWordingAlone()
                        ? counterexample.findings().stream().noneMatch(finding -> finding.kind() == Finding.Kind.LOGIC)
                        : counterexample.findings().stream().anyMatch(finding -> finding.kind() != Finding.Kind.LOGIC));
    }

    public static Optional<String> tooFew(long tried, int builtCases) {
        return tried < builtCases
                ? Optional.of("That is fewer than the " + builtCases + " built cases; try a larger --budget.")
                : Optional.empty();
    }

    public static String shrunk(Counterexample counterexample) {
        String fails = "Case " + Messages.number(counterexample.number()) + " fails. ";
        String moves = Messages.count(counterexample.movesAtFirst(), "move");
        int left = counterexample.game().moves().size();
        if (left == counterexample.movesAtFirst()) {
            return fails + "It has " + moves
                    + (counterexample.minimal()
                            ? ", and no shorter failing case was found"
                            : ", and time ran out before it could be shrunk");
        }
        return fails + "Shrunk from " + moves + " to " + Messages.number(left)
                + (counterexample.minimal() ? "" : " when time ran out");
    }
}
