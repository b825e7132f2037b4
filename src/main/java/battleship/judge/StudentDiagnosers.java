package battleship.judge;

import battleship.diagnosis.Crash;
import battleship.diagnosis.Diagnoser;
import battleship.diagnosis.Evidence;
import battleship.format.GameRecord;
import battleship.format.Lazy;
import battleship.testcase.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** A second diagnoser for each program. Of a secret case it learns only how the run ended, so its findings cannot quote one. */
final class StudentDiagnosers {
    private final Set<TestCase> secretCases;
    private final Lazy<Set<String>> secretGames;
    private final Map<String, Diagnoser> byProgram = new ConcurrentHashMap<>();

    StudentDiagnosers(Set<TestCase> secretCases, List<PreparedTestCase> cases) {
        this.secretCases = secretCases;
        this.secretGames = new Lazy<>(() -> cases.stream()
                .filter(one -> secretCases.contains(one.input()) && one.format() != null)
                .filter(one -> one.content() instanceof PreparedTestCase.Usable usable && usable.small())
                .map(one -> Uncheck.get(one::game).text())
                .collect(Collectors.toSet()));
    }

    boolean areNeeded() {
        return !secretCases.isEmpty();
    }

    void add(Result result) {
        Evidence evidence = result.evidence();
        if (result.verdict() != Verdict.SKIPPED) {
            of(result.author())
                    .record(
                            secretCases.contains(result.input())
                                    ? Evidence.ofUnread(
                                            evidence.gameRight(),
                                            Optional.ofNullable(evidence.crash())
                                                    .map(Crash::withoutItsWords))
                                    : evidence);
        }
    }

    Diagnoser of(String program) {
        return byProgram.computeIfAbsent(program, first -> new Diagnoser());
    }

    /** A generated suite has among its secret cases the very ones that a diagnosis would build. */
    boolean mayQuote(GameRecord game) {
        return !secretGames.get().contains(game.text());
    }
}
