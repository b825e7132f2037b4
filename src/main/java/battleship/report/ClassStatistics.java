package battleship.report;

import battleship.game.mistakes.Mistake;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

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

    void add(Result result) {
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

    /** Every known mistake among the findings, the commonest first. */
    public static List<CommonMistake> mistakes(List<GradedSubmission> submissions) {
        Map<Mistake, List<String>> students = new LinkedHashMap<>();
        for (GradedSubmission submission : submissions) {
            submission.findings().stream()
                    .flatMap(finding -> Stream.ofNullable(finding.mistake()))
                    .distinct()
                    .forEach(mistake -> students.computeIfAbsent(mistake, first -> new ArrayList<>())
                            .add(submission.student().name()));
        }
        return students.entrySet().stream()
                .map(entry -> new CommonMistake(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(common -> -common.students().size()))
                .toList();
    }
}
