package battleship.report;

import battleship.grade.result.Result;
import battleship.suite.score.Tally;
import battleship.suite.score.TestGroup;
import battleship.suite.testcase.TestCase;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Adds up each author's points, where there are any. Results come author by author, so only one's are held. */
final class Scoresheet {
    private final Optional<TestGroup> points;
    private final Map<String, Tally> tallies = new HashMap<>();
    private final Map<TestCase, Boolean> passed = new HashMap<>();
    private String author = "";

    Scoresheet(Optional<TestGroup> points) {
        this.points = points;
    }

    void add(Result result) {
        if (points.isEmpty() || !result.verdict().isScored()) {
            return;
        }
        if (!result.author().equals(author)) {
            finish();
            author = result.author();
        }
        passed.put(result.input(), result.judgement().passed());
    }

    void finish() {
        points.flatMap(all -> all.tally(passed)).ifPresent(tally -> tallies.put(author, tally));
        passed.clear();
    }

    Optional<Tally> tallyOf(String name) {
        return Optional.ofNullable(tallies.get(name));
    }
}
