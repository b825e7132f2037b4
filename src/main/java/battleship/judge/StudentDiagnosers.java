package battleship.judge;

import battleship.diagnosis.Diagnoser;
import battleship.diagnosis.Evidence;
import battleship.testcase.TestCase;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** A second diagnoser for each program. Of a secret case it learns only how the run ended, so its findings cannot quote one. */
final class StudentDiagnosers {
    private final Predicate<TestCase> isSecret;
    private final Map<String, Diagnoser> byProgram = new ConcurrentHashMap<>();

    StudentDiagnosers(Predicate<TestCase> isSecret) {
        this.isSecret = isSecret;
    }

    void add(Result result) {
        Evidence evidence = result.evidence();
        if (result.verdict() != Verdict.SKIPPED) {
            of(result.author())
                    .record(
                            isSecret.test(result.input())
                                    ? Evidence.ofUnread(evidence.gameRight(), Optional.ofNullable(evidence.crash()))
                                    : evidence);
        }
    }

    Diagnoser of(String program) {
        return byProgram.computeIfAbsent(program, first -> new Diagnoser());
    }
}
