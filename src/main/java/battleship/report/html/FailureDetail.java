package battleship.report.html;

import battleship.checker.Difference;
import battleship.diagnosis.Explanation;
import battleship.format.Format;
import battleship.io.Escaper;
import battleship.judge.Judgement;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.report.DiffView;
import battleship.report.FailureText;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the page says of one failure. Equal failures have equal details, and share one.
 *
 * @param segment null if the game has nothing to show
 */
record FailureDetail(ScriptJson text, Replays.@Nullable Segment segment) {
    private static final Set<Verdict> UNPLAYED =
            Set.of(Verdict.SKIPPED, Verdict.CE, Verdict.NO_EXPECTED, Verdict.JE, Verdict.UNJUDGED);

    private record TextJson(
            String message,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String log,
            @Nullable List<List<String>> difference,
            @JsonUnwrapped @Nullable MoveJson move) {}

    private record MoveJson(int move, int line, String input, String reason) {}

    static FailureDetail of(Result result) {
        Judgement judgement = result.judgement();
        Explanation why = judgement.explanation();
        ScriptJson text = ScriptJson.of(new TextJson(
                Escaper.of(judgement.message()),
                String.join("\n", FailureText.logOf(judgement)),
                judgement.difference() == null ? null : rows(judgement.difference(), result),
                why == null ? null : new MoveJson(why.moveNumber(), why.inputLine(), why.move(), why.reason())));
        Format format = result.format();
        return new FailureDetail(
                text,
                format == null || UNPLAYED.contains(judgement.verdict())
                        ? null
                        : Replays.Segment.around(
                                why == null ? 0 : why.moveNumber(), result.input(), format, result.language()));
    }

    private static List<List<String>> rows(Difference difference, Result result) {
        return DiffView.rows(difference, FailureText.labelFor(result)).stream()
                .map(row -> List.of(cssClass(row.side(), result), row.label(), row.number(), row.text()))
                .toList();
    }

    /** Where no program is graded, it is the expected file that is wrong. */
    private static String cssClass(DiffView.Side side, Result result) {
        if (side == DiffView.Side.BOTH) {
            return "both";
        }
        return (side == DiffView.Side.EXPECTED) == (result.attempt() != null) ? "right" : "wrong";
    }
}
