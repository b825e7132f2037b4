package battleship.report.html;

import battleship.format.Mistake;
import battleship.io.Escaper;
import battleship.io.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A page of results with its heading and replays. The heading may come from a user, so control characters are spelt out. */
final class ResultsPage {
    private static final int REPLAY_BYTES = 4_000_000;

    private record PageJson(ScriptJson results, List<Object> replays) {}

    private final Map<String, Object> values = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    ResultsPage(String title, String outcome, boolean passed) {
        values.putAll(Map.of("title", Escaper.of(title), "outcome", outcome, "passed", passed, "warnings", warnings));
    }

    ResultsPage with(String name, Object value) {
        values.put(name, value);
        return this;
    }

    ResultsPage warnOf(Optional<String> warning) {
        warning.map(Escaper::of).ifPresent(warnings::add);
        return this;
    }

    ResultsPage diagnosed(Optional<Mistake> mistake) {
        mistake.ifPresent(found -> values.put("diagnosis", found.diagnosis()));
        return this;
    }

    void write(PageData.Contents contents, Replays recorder, OutputStream out) throws IOException {
        List<Object> replays = new ArrayList<>();
        long room = REPLAY_BYTES;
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
        Template.GRADING.write(
                values, ScriptJson.of(new PageJson(contents.data().get(), replays)), out);
    }
}
