package battleship.report.html;

import battleship.format.Mistake;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.judge.VerdictCounts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Results as a grading page's data: a sheet of verdicts for each author, and as much detail as keeps it under 10 MB. */
final class PageData {

    private static final int DETAIL_BYTES = 4_500_000;
    private static final int REPLAY_BYTES = 4_000_000;

    /** A list of cases shows this many that passed, and this many that did not. */
    private static final int MOST_LISTED = 10_000;

    // In place of a detail's or a replay's number. replay.js knows the second.
    private static final int NONE = -1;
    private static final int LEFT_OUT = -2;

    /** The data, and sentences on what is not in it. */
    record Contents(ScriptJson.Text data, List<String> omissions) {}

    private record Sheet(
            String name, VerdictCounts counts, List<Verdict> verdicts, Map<Integer, DetailBudget.Slot> failures) {}

    private final boolean isClass;
    private final List<String> cases = new ArrayList<>();
    private final List<Sheet> sheets = new ArrayList<>();
    private final DetailBudget budget = new DetailBudget(DETAIL_BYTES);
    private long unlisted;

    /** A class is shown as a grid, and anything else as a list. */
    PageData(boolean isClass) {
        this.isClass = isClass;
    }

    void add(Result result) {
        if (sheets.isEmpty() || !sheets.get(sheets.size() - 1).name().equals(result.author())) {
            sheets.add(new Sheet(result.author(), new VerdictCounts(), new ArrayList<>(), new HashMap<>()));
        }
        Sheet sheet = sheets.get(sheets.size() - 1);
        boolean passed = result.judgement().passed();
        sheet.counts().add(result.verdict());
        if (!isClass && (passed ? sheet.counts().passed() : sheet.counts().failed()) > MOST_LISTED) {
            unlisted++;
            return;
        }
        if (sheets.size() == 1) {
            cases.add(Escaper.of(result.name()));
        }
        if (!passed) {
            sheet.failures()
                    .put(
                            sheet.verdicts().size(),
                            budget.put(
                                    FailureDetail.of(result), sheet.failures().size()));
        }
        sheet.verdicts().add(result.verdict());
    }

    Contents contents(Replays recorder, Map<String, Mistake> diagnoses) {
        Map<FailureDetail, Integer> numbers = new HashMap<>();
        Map<Replays.Scene, Integer> scenes = new HashMap<>();
        List<ScriptJson.Text> replays = new ArrayList<>();
        List<Object> details = new ArrayList<>();
        long room = REPLAY_BYTES;
        for (FailureDetail detail : budget.details()) {
            Replays.Scene scene = detail.scene();
            if (scene != null && !scenes.containsKey(scene) && room > 0) {
                Optional<ScriptJson.Text> replay = recorder.of(scene);
                scenes.put(scene, replay.isPresent() ? replays.size() : NONE);
                replay.ifPresent(replays::add);
                room -= replay.map(ScriptJson.Text::bytes).orElse(0);
            }
            numbers.put(detail, details.size());
            details.add(List.of(detail.text(), scene == null ? NONE : scenes.getOrDefault(scene, LEFT_OUT)));
        }
        ScriptJson.Text data = ScriptJson.of(Map.of(
                "isClass", isClass,
                "verdicts",
                        Stream.of(Verdict.values())
                                .map(verdict -> Map.of("code", verdict.name(), "phrase", verdict.phrase()))
                                .toList(),
                "cases", cases,
                "sheets",
                        sheets.stream()
                                .map(sheet -> json(sheet, numbers, diagnoses.get(sheet.name())))
                                .toList(),
                "details", details,
                "replays", replays));
        return new Contents(data, omissions(scenes.keySet()));
    }

    private static Map<String, Object> json(
            Sheet sheet, Map<FailureDetail, Integer> numbers, @Nullable Mistake mistake) {
        List<Integer> details = IntStream.range(0, sheet.verdicts().size())
                .mapToObj(sheet.failures()::get)
                .map(slot ->
                        slot == null ? NONE : slot.detail().map(numbers::get).orElse(LEFT_OUT))
                .toList();
        return Map.of(
                "name", Escaper.of(sheet.name()),
                "score", sheet.counts().hasScore() ? sheet.counts().percent() : NONE,
                "outOf", sheet.counts().scored(),
                "passed", sheet.counts().passed(),
                "diagnosis", mistake == null ? "" : mistake.diagnosis(),
                "verdicts",
                        sheet.verdicts().stream()
                                .map(List.of(Verdict.values())::indexOf)
                                .toList(),
                "details", details);
    }

    private List<String> omissions(Set<Replays.Scene> recorded) {
        List<DetailBudget.Slot> slots = sheets.stream()
                .flatMap(sheet -> sheet.failures().values().stream())
                .toList();
        long undetailed = slots.stream().filter(slot -> slot.detail().isEmpty()).count();
        long unrecorded = slots.stream()
                .flatMap(slot -> slot.detail().map(FailureDetail::scene).stream())
                .filter(scene -> !recorded.contains(scene))
                .count();
        List<String> omissions = new ArrayList<>();
        if (unlisted > 0) {
            omissions.add(Messages.count(unlisted, "case") + " after the first " + Messages.number(MOST_LISTED)
                    + " that passed and as many that did not");
        }
        if (undetailed > 0) {
            omissions.add("the details of " + Messages.count(undetailed, "later failure"));
        }
        if (unrecorded > 0) {
            omissions.add("the replays of " + Messages.count(unrecorded, "later failure"));
        }
        return omissions;
    }
}
