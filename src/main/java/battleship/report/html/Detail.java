package battleship.report.html;

import battleship.engine.Source;
import battleship.explain.Explanation;
import battleship.explain.Replay;
import battleship.format.BadInput;
import battleship.format.Format;
import battleship.judge.Difference;
import battleship.judge.Result;
import battleship.judge.Ruling;
import battleship.judge.Verdict;
import battleship.report.DiffView;
import battleship.report.Grounds;
import battleship.text.Visible;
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
record Detail(Json.Text grounds, Replays.@Nullable Scene scene) {

    private static final Set<Verdict> UNPLAYED =
            Set.of(Verdict.SKIPPED, Verdict.CE, Verdict.NO_EXPECTED, Verdict.JE, Verdict.UNJUDGED);

    static Detail of(Result result) {
        Ruling ruling = result.ruling();
        Map<String, Object> grounds = new HashMap<>(Map.of("message", Visible.of(ruling.message())));
        if (!ruling.log().isEmpty()) {
            grounds.put(
                    "log",
                    ruling.log()
                            .lines()
                            .map(line -> Visible.of(line.replace('\t', ' ')))
                            .collect(Collectors.joining("\n")));
        }
        Difference difference = ruling.difference();
        if (difference != null) {
            grounds.put(
                    "difference",
                    DiffView.rows(difference, Grounds.labelFor(result)).stream()
                            .map(row -> List.of(look(row.side(), result), row.label(), row.number(), row.text()))
                            .toList());
        }
        Format format = result.format();
        if (format == null || UNPLAYED.contains(ruling.verdict())) {
            return new Detail(Json.of(grounds), null);
        }
        Optional<Explanation> explanation = explanation(result, format);
        explanation.ifPresent(why -> grounds.putAll(Map.of(
                "move", why.moveNumber(), "line", why.inputLine(), "input", why.move(), "reason", why.reason())));
        int move = explanation.map(Explanation::moveNumber).orElse(0);
        return new Detail(Json.of(grounds), Replays.Scene.around(move, result.input(), format, result.language()));
    }

    /** A wrong expected file has no explanation yet, as only a page shows one for it. */
    private static Optional<Explanation> explanation(Result result, Format format) {
        Difference difference = result.ruling().difference();
        if (result.attempt() != null || difference == null) {
            return Optional.ofNullable(result.ruling().explanation());
        }
        try (Source source = Source.stored(result.input())) {
            return Replay.explain(source.read(List.of(format)), difference.actualLine());
        } catch (BadInput changedSinceItWasPlayed) {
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
