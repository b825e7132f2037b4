package battleship.report.html;

import battleship.grade.verdict.Verdict;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.Failure;
import battleship.report.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A page of results with its heading and replays. The heading may come from a user, so control characters are spelt out. */
final class ResultsPage {
    private static final int REPLAY_BYTES = 4_000_000;

    /** Replays give way when findings take the results and replays together past this. */
    private static final int DATA_BYTES = 9_300_000;

    private record PageJson(
            ScriptJson results,
            List<Object> replays,
            RerunCommands.@Nullable Shared rerun,
            @Nullable ShrunkJson shrunk) {}

    private record ShrunkJson(
            Verdict verdict, ScriptJson reasons, @Nullable ScriptJson replay) {}

    private final Map<String, Object> values = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private RerunCommands.@Nullable Shared rerun;
    private @Nullable ShrunkJson shrunk;

    ResultsPage(String title, String outcome, boolean passed) {
        this(title, outcome, passed ? "good" : "bad");
    }

    /** The {@code tone} is the outcome's class in the styles. */
    ResultsPage(String title, String outcome, String tone) {
        values.putAll(Map.of("title", Escaper.of(title), "outcome", outcome, "tone", tone, "warnings", warnings));
    }

    ResultsPage with(String name, Object value) {
        values.put(name, value);
        return this;
    }

    ResultsPage warnOf(Optional<String> warning) {
        warning.map(Escaper::of).ifPresent(warnings::add);
        return this;
    }

    ResultsPage diagnosed(Diagnosis diagnosis) {
        return diagnosis.saysAnything() ? with("diagnosis", diagnosis) : this;
    }

    /** Adds an author's points, if a package gives any. */
    ResultsPage withPoints(Summary summary, String author) {
        List<String> groups = summary.groupsOf(author).stream()
                .map(group -> Escaper.of(group.inWords()))
                .toList();
        summary.pointsOf(author).ifPresent(score -> with("points", Map.of("total", score.inWords(), "groups", groups)));
        return this;
    }

    ResultsPage withRerun(RerunCommands.Shared shared) {
        rerun = shared;
        return this;
    }

    /** Adds a failure on a small case that is none of the tests. */
    ResultsPage withShrunk(Verdict verdict, FailureDetail detail, Replays recorder) {
        ScriptJson replay =
                Optional.ofNullable(detail.segment()).flatMap(recorder::of).orElse(null);
        shrunk = new ShrunkJson(verdict, detail.text(), replay);
        return with("shrunk", true);
    }

    void write(PageData.Contents contents, Replays recorder, OutputStream out) throws IOException {
        ScriptJson results = contents.data().get();
        List<Object> replays = new ArrayList<>();
        long room = Math.min(REPLAY_BYTES, DATA_BYTES - results.bytes());
        long unrecorded = 0;
        for (Map.Entry<Replays.Segment, Integer> segment : contents.segments().entrySet()) {
            if (room > 0) {
                Optional<ScriptJson> replay = recorder.of(segment.getKey());
                replays.add(replay.isPresent() ? replay.get() : PageData.NONE);
                room -= replay.map(ScriptJson::bytes).orElse(0);
            } else {
                replays.add(PageData.LEFT_OUT);
                unrecorded += segment.getValue();
            }
        }
        List<String> omissions = new ArrayList<>(contents.omissions());
        if (unrecorded > 0) {
            omissions.add("the replays of " + Messages.count(unrecorded, "later failure"));
        }
        values.put("omissions", String.join("; ", omissions));
        Failure compileError = contents.compileError();
        if (compileError != null) {
            // The list of cases would only say the same once for each.
            values.remove("browsable");
            values.put(
                    "compileError",
                    Map.of("message", compileError.message(), "log", String.join("\n", compileError.log())));
        }
        Template.GRADING.write(values, ScriptJson.of(new PageJson(results, replays, rerun, shrunk)), out);
    }
}
