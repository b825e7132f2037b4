package battleship.report.html;

import battleship.game.format.Format;
import battleship.game.picture.Explanation;
import battleship.game.rules.Cell;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.message.Escaper;
import battleship.io.text.Text;
import battleship.report.ClassStatistics;
import battleship.report.DiffView;
import battleship.report.Failure;
import battleship.suite.checker.Difference;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page says of one failure. Equal failures have equal details, and share one.
 *
 * @param segment null if the game has nothing to show
 */
record FailureDetail(ScriptJson text, Replays.@Nullable Segment segment) {
    private static final Set<Verdict> UNPLAYED =
            Set.of(Verdict.SKIPPED, Verdict.CE, Verdict.NO_EXPECTED, Verdict.JE, Verdict.UNJUDGED);

    private static final int LONGEST_CASE = 64 * 1024;

    /** Part of a case cannot be run, so little of it is shown. */
    private static final int START_OF_LONG_CASE = 500;

    private record TextJson(
            String message,
            @JsonInclude(Include.NON_DEFAULT) boolean disputed,
            @JsonInclude(Include.NON_DEFAULT) boolean wordingAlone,
            @JsonInclude(Include.NON_EMPTY) String credit,
            @JsonInclude(Include.NON_EMPTY) String log,
            @JsonInclude(Include.NON_EMPTY) List<List<String>> difference,
            @JsonUnwrapped @Nullable MoveJson move,
            @JsonInclude(Include.NON_EMPTY) String output,
            @Nullable RerunJson rerun) {}

    private record MoveJson(
            int move,
            int line,
            String input,
            String reason,
            @Nullable Prose claim,
            @Nullable Cell cell) {}

    /** There are no flags, and so no command, for a case that only the teacher's tests can judge. */
    private record RerunJson(CaseText input, @Nullable String flags) {}

    /** A case's input, for a student to copy. It is {@code cut} if it is too long for a page. */
    private record CaseText(String text, boolean cut) {}

    /** For a class, whose page has room for an output only where no difference is shown: after a crash. */
    static FailureDetail brief(Result result) {
        return of(result, result.evidence().crash() != null ? outputOf(result) : "", null);
    }

    static FailureDetail withOutput(Result result) {
        return of(result, outputOf(result), null);
    }

    /** For a student, who does not have the tests. */
    static FailureDetail withRerun(Result result, RerunCommands commands) {
        return ClassStatistics.ranAndFailed(result.verdict())
                ? of(result, outputOf(result), rerunOf(result, commands))
                : brief(result);
    }

    /** Whether a program ran and failed on a case whose expected file the referee disagrees with. */
    static boolean isDisputed(Result result) {
        return result.isDisputed() && ClassStatistics.ranAndFailed(result.verdict());
    }

    private static FailureDetail of(Result result, String output, @Nullable RerunJson rerun) {
        Failure failure = Failure.of(result);
        Judgement judgement = result.judgement();
        Difference difference = judgement.difference();
        boolean disputed = isDisputed(result);
        Explanation why = disputed ? null : judgement.explanation();
        ScriptJson text = ScriptJson.of(new TextJson(
                disputed && difference != null
                        ? "output line " + difference.actualLine() + " differs from a key that may be wrong"
                        : failure.message(),
                disputed,
                !disputed && difference != null && result.evidence().gameRight(),
                failure.credit(),
                String.join("\n", failure.log()),
                failure.difference().stream()
                        .map(row -> List.of(cssClass(row.side(), result), row.label(), row.number(), row.text()))
                        .toList(),
                why == null ? null : json(why),
                output,
                rerun));
        Format format = result.format();
        return new FailureDetail(
                text,
                format == null || UNPLAYED.contains(judgement.verdict())
                        ? null
                        : Replays.Segment.around(
                                why == null ? 0 : why.moveNumber(), result.input(), format, result.language()));
    }

    private static MoveJson json(Explanation why) {
        Prose claim = why.claim().isEmpty() ? null : Prose.of(why.claim());
        return new MoveJson(why.moveNumber(), why.inputLine(), why.move(), why.reason(), claim, why.cell());
    }

    private static String outputOf(Result result) {
        return result.answerer() instanceof Result.Attempt attempt
                ? Stream.of(attempt.output().split("\n", -1)).map(Escaper::of).collect(Collectors.joining("\n"))
                : "";
    }

    /** Where no program is graded, it is the expected file that is wrong. */
    private static String cssClass(DiffView.Side side, Result result) {
        if (side == DiffView.Side.BOTH) {
            return "both";
        }
        if (isDisputed(result)) {
            return "doubtful";
        }
        return (side == DiffView.Side.EXPECTED) != result.isReferees() ? "right" : "wrong";
    }

    /** Null if the file has gone since it was graded, which should not cost anyone their page. */
    private static @Nullable RerunJson rerunOf(Result result, RerunCommands commands) {
        try (InputStream in = result.input().open()) {
            byte[] start = in.readNBytes(LONGEST_CASE + 1);
            boolean cut = start.length > LONGEST_CASE;
            String text = Text.decode(Text.cleaned(start));
            return new RerunJson(
                    new CaseText(cut ? text.substring(0, Math.min(START_OF_LONG_CASE, text.length())) : text, cut),
                    commands.flagsFor(result));
        } catch (IOException gone) {
            return null;
        }
    }
}
