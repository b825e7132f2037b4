package battleship.report.html;

import battleship.format.Mistake;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.judge.VerdictCounts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Results as a grading page's data: a sheet of verdicts for each author, and as much detail as keeps it under 10 MB. */
final class PageData {
    private static final int DETAIL_BYTES = 4_500_000;

    /** A list of cases shows this many that passed, and this many that did not. */
    private static final int MOST_LISTED = 10_000;

    // In place of a detail or a replay. replay.js knows the second.
    static final int NONE = -1;
    static final int LEFT_OUT = -2;

    /**
     * All but the replays, which take a game each and so are recorded only as the page is written.
     *
     * @param scenes in the order of their numbers in the data, each with how many failures show it
     * @param omissions what is not in the data
     */
    record Contents(IOSupplier<ScriptJson> data, Map<Replays.Scene, Integer> scenes, List<String> omissions) {}

    private record Sheet(
            String name, VerdictCounts counts, List<Verdict> verdicts, Map<Integer, DetailBudget.Slot> failures) {}

    private record ResultsJson(
            boolean isClass,
            List<VerdictJson> verdicts,
            List<String> cases,
            List<SheetJson> sheets,
            List<List<Object>> details) {}

    private record VerdictJson(String code, String phrase) {}

    private record SheetJson(
            String name,
            double score,
            long outOf,
            long passed,
            String diagnosis,
            List<Integer> verdicts,
            List<Integer> details) {}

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
            DetailBudget.Slot slot =
                    budget.put(FailureDetail.of(result), sheet.failures().size());
            sheet.failures().put(sheet.verdicts().size(), slot);
        }
        sheet.verdicts().add(result.verdict());
    }

    Contents contents(Map<String, Mistake> diagnoses) {
        Map<FailureDetail, Integer> numbers = new HashMap<>();
        Map<Replays.Scene, Integer> sceneNumbers = new LinkedHashMap<>();
        List<List<Object>> details = new ArrayList<>();
        for (FailureDetail detail : budget.details()) {
            numbers.put(detail, details.size());
            int scene = detail.scene() == null
                    ? NONE
                    : sceneNumbers.computeIfAbsent(detail.scene(), first -> sceneNumbers.size());
            details.add(List.of(detail.text(), scene));
        }
        ScriptJson data = ScriptJson.of(new ResultsJson(
                isClass,
                Stream.of(Verdict.values())
                        .map(verdict -> new VerdictJson(verdict.name(), verdict.phrase()))
                        .toList(),
                cases,
                sheets.stream()
                        .map(sheet -> json(sheet, numbers, diagnoses.get(sheet.name())))
                        .toList(),
                details));
        Map<Replays.Scene, Integer> failuresByScene = new LinkedHashMap<>();
        sceneNumbers.keySet().forEach(scene -> failuresByScene.put(scene, 0));
        slots().flatMap(slot -> slot.detail().map(FailureDetail::scene).stream())
                .forEach(scene -> failuresByScene.merge(scene, 1, Integer::sum));
        return new Contents(() -> data, failuresByScene, omissions());
    }

    private static SheetJson json(Sheet sheet, Map<FailureDetail, Integer> numbers, @Nullable Mistake mistake) {
        return new SheetJson(
                Escaper.of(sheet.name()),
                sheet.counts().hasScore() ? sheet.counts().percent() : NONE,
                sheet.counts().scored(),
                sheet.counts().passed(),
                mistake == null ? "" : mistake.diagnosis(),
                sheet.verdicts().stream()
                        .map(List.of(Verdict.values())::indexOf)
                        .toList(),
                IntStream.range(0, sheet.verdicts().size())
                        .mapToObj(sheet.failures()::get)
                        .map(slot -> slot == null
                                ? NONE
                                : slot.detail().map(numbers::get).orElse(LEFT_OUT))
                        .toList());
    }

    private Stream<DetailBudget.Slot> slots() {
        return sheets.stream().flatMap(sheet -> sheet.failures().values().stream());
    }

    private List<String> omissions() {
        List<String> omissions = new ArrayList<>();
        if (unlisted > 0) {
            omissions.add(Messages.count(unlisted, "case") + " after the first " + Messages.number(MOST_LISTED)
                    + " that passed and as many that did not");
        }
        long undetailed = slots().filter(slot -> slot.detail().isEmpty()).count();
        if (undetailed > 0) {
            omissions.add("the details of " + Messages.count(undetailed, "later failure"));
        }
        return omissions;
    }
}
