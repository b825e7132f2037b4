package battleship.report;

import battleship.checker.Difference;
import battleship.diagnosis.Explanation;
import battleship.io.Colour;
import battleship.io.Escaper;
import battleship.io.ReportPrinter;
import battleship.judge.Judgement;
import battleship.judge.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Why a case failed, as lines without control characters: the same on the screen and in every report file. */
public final class FailureText {

    private FailureText() {}

    static String plain(Result result) {
        return String.join(
                "\n", of(result.judgement(), result.input().shown(), labelFor(result), (colour, text) -> text));
    }

    static void print(ReportPrinter printer, String title, Result result) throws IOException {
        print(printer, title, result.judgement(), result.input().shown(), labelFor(result));
    }

    /** Prints a failure on the case at {@code input}, where {@code label} stands beside the output that was judged. */
    static void print(ReportPrinter printer, String title, Judgement judgement, String input, String label)
            throws IOException {
        StringBuilder text =
                new StringBuilder(printer.paint(Colour.RED, judgement.verdict().name()) + " "
                        + printer.paint(Colour.BOLD, Escaper.of(title)) + "\n");
        for (String line : of(judgement, input, label, printer::paint)) {
            text.append(line.isEmpty() ? "" : "    ").append(line).append('\n');
        }
        printer.line(text.toString());
    }

    /** What stands beside the output that was judged. */
    public static String labelFor(Result result) {
        return result.attempt() == null ? "referee" : "actual";
    }

    private static List<String> of(
            Judgement judgement, String input, String label, BiFunction<Colour, String, String> paint) {
        List<String> lines = new ArrayList<>(List.of(Escaper.of(judgement.message())));
        judgement
                .log()
                .lines()
                .forEach(line -> lines.add(paint.apply(Colour.FAINT, "| ") + Escaper.of(line.replace('\t', ' '))));
        Difference difference = judgement.difference();
        if (difference != null) {
            lines.addAll(DiffView.rows(difference, label, paint));
        }
        Explanation explanation = judgement.explanation();
        if (explanation != null) {
            lines.add("");
            lines.add(Escaper.of(input) + ":" + explanation.inputLine() + ": "
                    + paint.apply(Colour.BOLD, explanation.move()));
            lines.add(paint.apply(Colour.YELLOW, explanation.reason()));
            lines.add("");
            lines.addAll(explanation.board());
        }
        return lines;
    }
}
