package battleship.report;

import battleship.game.picture.Explanation;
import battleship.grade.result.Result;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A {@link Failure} as lines of text: the same on the screen and in every report file. */
public final class FailureText {

    private FailureText() {}

    public static String plain(Result result) {
        return String.join("\n", of(result, result.input().shown(), (colour, text) -> text));
    }

    public static void print(Console console, String title, Result result) {
        print(console, title, result, result.input().shown());
    }

    /** Prints a failure, where the case is the file {@code input}. */
    public static void print(Console console, String title, Result result, String input) {
        StringBuilder text =
                new StringBuilder(console.paint(Colour.RED, result.verdict().name()) + " "
                        + console.paint(Colour.BOLD, Escaper.of(title)) + "\n");
        for (String line : of(result, input, console::paint)) {
            text.append(line.isEmpty() ? "" : "    ").append(line).append('\n');
        }
        console.printLine(text.toString());
    }

    /** Only a page shows the game behind a wrong answer file. */
    public static @Nullable Explanation explanationOf(Result result) {
        return result.isReferees() ? null : result.judgement().explanation();
    }

    private static List<String> of(Result result, String input, BiFunction<Colour, String, String> paint) {
        Failure failure = Failure.of(result);
        List<String> lines = new ArrayList<>(List.of(failure.message()));
        if (!failure.credit().isEmpty()) {
            lines.add(paint.apply(Colour.GREEN, failure.credit()));
        }
        failure.log().forEach(line -> lines.add(paint.apply(Colour.FAINT, "| ") + line));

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
        if (explanation != null && !failure.difference().isEmpty()) {
            lines.addAll(List.of("", "Where the text first differs:"));
        }
        int digits = failure.difference().stream()
                .mapToInt(row -> row.number().length())
                .reduce(1, Math::max);
        for (DiffView.Row row : failure.difference()) {
            String text = String.format("%-8s %" + digits + "s | %s", row.label(), row.number(), row.text());
            lines.add(paint.apply(colourOf(row.side()), text));
        }
        return lines;
    }

    private static Colour colourOf(DiffView.Side side) {
        return switch (side) {
            case BOTH -> Colour.FAINT;
            case EXPECTED -> Colour.GREEN;
            case ACTUAL -> Colour.RED;
        };
    }
}
