package battleship.report;

import battleship.grade.result.Result;
import battleship.suite.score.Tally;
import battleship.suite.score.TestGroup;
import battleship.suite.testcase.TestCase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Adds up each author's credit, and their points where there are any. Results come author by author, so only one's are held. */
final class Scoresheet {
    private final Optional<TestGroup> points;
    private final ToDoubleFunction<Result> creditOf;
    private final Map<String, Tally> tallies = new HashMap<>();
    private final Map<TestCase, Double> credits = new HashMap<>();
    private String author = "";
    private double earned;
    private long scored;

    Scoresheet(Optional<TestGroup> points, ToDoubleFunction<Result> creditOf) {
        this.points = points;
        this.creditOf = creditOf;
    }

    void add(Result result) {
        if (!result.verdict().isScored()) {
            return;
        }
        if (!result.author().equals(author)) {
            finish();
            author = result.author();
        }
        double credit = creditOf.applyAsDouble(result);
        earned += credit;
        scored++;
        if (points.isPresent()) {
            credits.put(result.input(), credit);
        }
    }

    void finish() {
        Optional<Tally> tally = points.isPresent()
                ? points.get().tally(credits)
                : Optional.of(new Tally(true, earned, (double) scored, List.of()));
        tally.ifPresent(own -> tallies.put(author, own));
        credits.clear();
        earned = 0;
        scored = 0;
    }

    /** Where there are no points, each case is worth one. */
    Optional<Tally> tallyOf(String name) {
        return Optional.ofNullable(tallies.get(name));
    }
}
