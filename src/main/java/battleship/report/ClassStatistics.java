package battleship.report;

import battleship.format.Mistake;
import battleship.judge.Result;
import battleship.judge.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a class has in common: the cases that it fails, and the mistakes that it makes. */
public final class ClassStatistics {

    private static final int HARDEST_CASES = 5;

    public record HardCase(String name, int students) {}

    public record CommonMistake(Mistake mistake, List<String> students) {}

    private final Map<String, Integer> failuresByCase = new LinkedHashMap<>();

    /** A program that was not run on a case says nothing of how hard that case is. */
    public static boolean ranAndFailed(Verdict verdict) {
        return verdict.isScored()
                && !Set.of(Verdict.AC, Verdict.SKIPPED, Verdict.CE).contains(verdict);
    }

    public void add(Result result) {
        failuresByCase.merge(result.name(), ranAndFailed(result.verdict()) ? 1 : 0, Integer::sum);
    }

    public List<HardCase> hardestCases() {
        return failuresByCase.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(HARDEST_CASES)
                .map(entry -> new HardCase(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The commonest first. */
    public static List<CommonMistake> mistakes(Map<String, Mistake> diagnoses) {
        Map<Mistake, List<String>> students = new LinkedHashMap<>();
        diagnoses.forEach((name, mistake) ->
                students.computeIfAbsent(mistake, first -> new ArrayList<>()).add(name));
        return students.entrySet().stream()
                .map(entry -> new CommonMistake(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(common -> -common.students().size()))
                .toList();
    }
}
