package battleship.report;

import battleship.game.picture.Explanation;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.suite.checker.Difference;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Why a case failed, as lines without control characters: the same on the screen and in every report file. */
public final class FailureText {

    private FailureText() {}

    public static String plain(Result result) {
        return String.join("\n", of(result, result.input().shown(), (colour, text) -> text));
    }

    public static void print(Console console, String title, Result result) throws IOException {
        print(console, title, result, result.input().shown());
    }

    /** Prints a failure, where the case is the file {@code input}. */
    public static void print(Console console, String title, Result result, String input) throws IOException {
        StringBuilder text =
                new StringBuilder(console.paint(Colour.RED, result.verdict().name()) + " "
                        + console.paint(Colour.BOLD, Escaper.of(title)) + "\n");
        for (String line : of(result, input, console::paint)) {
            text.append(line.isEmpty() ? "" : "    ").append(line).append('\n');
        }
        console.printLine(text.toString());
    }

    /** What stands beside the output that was judged. */
    public static String labelFor(Result result) {
        return result.attempt() == null ? "referee" : "actual";
    }

    /** Only a page shows the game behind a wrong answer file. */
    public static @Nullable Explanation explanationOf(Result result) {
        return result.attempt() == null ? null : result.judgement().explanation();
    }

    /** The compiler's message, or the end of stderr. */
    public static List<String> logOf(Judgement judgement) {
        return judgement
                .log()
                .lines()
                .map(line -> Escaper.of(line.replace('\t', ' ')))
                .toList();
    }

    private static List<String> of(Result result, String input, BiFunction<Colour, String, String> paint) {
        Judgement judgement = result.judgement();
        List<String> lines = new ArrayList<>(List.of(Escaper.of(judgement.message())));
        logOf(judgement).forEach(line -> lines.add(paint.apply(Colour.FAINT, "| ") + line));

        Explanation explanation = explanationOf(result);
        if (explanation != null) {
            lines.add(Escaper.of(input)
                    + (explanation.cell() != null
                            ? ": the drawing"
                            : ":" + explanation.inputLine() + ": " + paint.apply(Colour.BOLD, explanation.move())));
            if (!explanation.claim().isEmpty()) {
                lines.add(explanation.claim());
            }
            lines.add(paint.apply(Colour.YELLOW, explanation.reason()));
            lines.add("");
            lines.addAll(explanation.board());
        }
        Difference difference = judgement.difference();
        if (difference != null) {
            lines.addAll(explanation == null ? List.of() : List.of("", "Where the text first differs:"));
            lines.addAll(DiffView.rows(difference, labelFor(result), paint));
        }
        return lines;
    }
}
