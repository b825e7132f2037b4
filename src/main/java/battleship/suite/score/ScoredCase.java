package battleship.suite.score;

import battleship.suite.testcase.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A case with the points that it gives. */
public record ScoredCase(TestCase testCase, double ifPassed, double ifFailed) implements GroupMember {
    @Override
    public String name() {
        return testCase.name();
    }

    @Override
    public Optional<Tally> tally(Map<TestCase, Double> credits) {
        return Optional.ofNullable(credits.get(testCase))
                .map(credit -> new Tally(
                        credit > 0,
                        credit == 1 ? ifPassed : Math.max(ifFailed, credit * ifPassed),
                        ifPassed,
                        List.of()));
    }

    @Override
    public Stream<TestCase> cases() {
        return Stream.of(testCase);
    }
}
