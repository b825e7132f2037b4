package battleship.report;

import battleship.grade.diagnosis.finding.Fault;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a class has in common: the cases that it fails, and the faults that it has. */
public final class ClassStatistics {

    private static final int HARDEST_CASES = 5;

    /** Faults of one student fill the list up to this length. */
    private static final int FEWEST_FAULTS = 8;

    public record HardCase(String name, int students) {}

    /** The {@code summary} goes after "the program". */
    public record SharedFault(String summary, List<String> students) {}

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

    /** Every fault that two students share, the commonest first. Of the others, only a few are listed, and only where few are shared. */
    public static List<SharedFault> sharedFaults(Summary summary) {
        Map<Object, SharedFault> byKey = new LinkedHashMap<>();
        for (GradedSubmission submission : summary.submissions()) {
            for (Fault fault : faultsOf(submission, summary)) {
                List<String> students = byKey.computeIfAbsent(
                                fault.key(), first -> new SharedFault(fault.summary(), new ArrayList<>()))
                        .students();
                if (!students.contains(submission.student().name())) {
                    students.add(submission.student().name());
                }
            }
        }
        List<SharedFault> all = byKey.values().stream()
                .sorted(Comparator.comparingInt(fault -> -fault.students().size()))
                .toList();
        long shared = all.stream().filter(fault -> fault.students().size() > 1).count();
        return all.stream().limit(Math.max(shared, FEWEST_FAULTS)).toList();
    }

    /** The gravest first. */
    public static List<Fault> faultsOf(GradedSubmission submission, Summary summary) {
        return summary.compileErrorOf(submission).isPresent()
                ? List.of(Fault.named("cannot be built"))
                : submission.findings().stream()
                        .flatMap(finding -> Fault.of(finding).stream())
                        .toList();
    }
}
