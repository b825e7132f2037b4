package battleship.report;

import battleship.explain.Explanation;
import battleship.judge.Difference;
import battleship.judge.Result;
import battleship.judge.Ruling;
import battleship.terminal.Colour;
import battleship.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Why a case failed, as lines without control characters: the same on the screen and in every report file. */
final class Grounds {

    private Grounds() {}

    static String plain(Result result) {
        return String.join("\n", of(result, (colour, text) -> text));
    }

    static List<String> of(Result result, BiFunction<Colour, String, String> paint) {
        Ruling ruling = result.ruling();
        List<String> lines = new ArrayList<>(List.of(Visible.of(ruling.message())));
        ruling.log()
                .lines()
                .forEach(line -> lines.add(paint.apply(Colour.FAINT, "| ") + Visible.of(line.replace('\t', ' '))));
        Difference difference = ruling.difference();
        if (difference != null) {
            lines.addAll(DiffView.rows(difference, result.attempt() == null ? "referee" : "actual", paint));
        }
        Explanation explanation = ruling.explanation();
        if (explanation != null) {
            lines.add("");
            lines.add(Visible.of(result.input().shown()) + ":" + explanation.inputLine() + ": "
                    + paint.apply(Colour.BOLD, explanation.move()));
            lines.add(paint.apply(Colour.YELLOW, explanation.reason()));
            lines.add("");
            lines.addAll(explanation.board());
        }
        return lines;
    }
}
