package battleship.report.html;

import battleship.checker.Difference;
import battleship.diagnosis.Explanation;
import battleship.diagnosis.Replay;
import battleship.format.BadInputException;
import battleship.format.Format;
import battleship.io.Escaper;
import battleship.judge.Judgement;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.report.DiffView;
import battleship.report.FailureText;
import battleship.testcase.CaseSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that the page says of one failure. Equal failures have equal details, and share one.
 *
 * @param scene null if the game has nothing to show
 */
record FailureDetail(ScriptJson.Text text, Replays.@Nullable Scene scene) {

    private static final Set<Verdict> UNPLAYED =
            Set.of(Verdict.SKIPPED, Verdict.CE, Verdict.NO_EXPECTED, Verdict.JE, Verdict.UNJUDGED);

    static FailureDetail of(Result result) {
        Judgement judgement = result.judgement();
        Map<String, Object> text = new HashMap<>(Map.of("message", Escaper.of(judgement.message())));
        if (!judgement.log().isEmpty()) {
            text.put(
                    "log",
                    judgement
                            .log()
                            .lines()
                            .map(line -> Escaper.of(line.replace('\t', ' ')))
                            .collect(Collectors.joining("\n")));
        }
        Difference difference = judgement.difference();
        if (difference != null) {
            text.put(
                    "difference",
                    DiffView.rows(difference, FailureText.labelFor(result)).stream()
                            .map(row -> List.of(look(row.side(), result), row.label(), row.number(), row.text()))
                            .toList());
        }
        Format format = result.format();
        if (format == null || UNPLAYED.contains(judgement.verdict())) {
            return new FailureDetail(ScriptJson.of(text), null);
        }
        Optional<Explanation> explanation = explanation(result, format);
        explanation.ifPresent(why -> text.putAll(Map.of(
                "move", why.moveNumber(), "line", why.inputLine(), "input", why.move(), "reason", why.reason())));
        int move = explanation.map(Explanation::moveNumber).orElse(0);
        return new FailureDetail(
                ScriptJson.of(text), Replays.Scene.around(move, result.input(), format, result.language()));
    }

    /** A wrong expected file has no explanation yet, as only a page shows one for it. */
    private static Optional<Explanation> explanation(Result result, Format format) {
        Difference difference = result.judgement().difference();
        if (result.attempt() != null || difference == null) {
            return Optional.ofNullable(result.judgement().explanation());
        }
        try (CaseSource source = CaseSource.stored(result.input())) {
            return Replay.explain(source.read(List.of(format)), difference.actualLine());
        } catch (BadInputException changedSinceItWasPlayed) {
            return Optional.empty();
        }
    }

    /** Where no program is graded, it is the expected file that is wrong. */
    private static String look(DiffView.Side side, Result result) {
        if (side == DiffView.Side.BOTH) {
            return "both";
        }
        return (side == DiffView.Side.EXPECTED) == (result.attempt() != null) ? "right" : "wrong";
    }
}
