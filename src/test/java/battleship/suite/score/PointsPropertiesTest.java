package battleship.suite.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.suite.testcase.TestCase;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class PointsPropertiesTest {
    private record Named(String name) implements TestCase {
        @Override
        public String shown() {
            return name;
        }

        @Override
        public InputStream open() {
            return InputStream.nullInputStream();
        }
    }

    /** A member, with what the naive model makes of it. */
    private record Modelled(GroupMember member, boolean accepted, double points, double best) {}

    @Property(seed = "1", tries = 1000, shrinking = ShrinkingMode.OFF)
    void aTreeOfGroupsScoresAsANaiveGraderDoes(@ForAll long seed) {
        Map<TestCase, Double> passed = new HashMap<>();
        Modelled model = group(new Random(seed), 2, passed);

        Tally tally = model.member().tally(passed).orElseThrow();

        assertThat(tally.accepted()).isEqualTo(model.accepted());
        assertThat(tally.points()).isCloseTo(model.points(), within(1e-9));
        assertThat(tally.maximum()).isCloseTo(model.best(), within(1e-9));
        assertThat(tally.groups().stream()
                        .mapToDouble(one -> one.score().points().doubleValue())
                        .sum())
                .isCloseTo(model.points(), within(0.01));
    }

    private static Modelled group(Random random, int depth, Map<TestCase, Double> passed) {
        GroupRule rule = new GroupRule(
                List.of(GroupRule.Aggregation.values()).get(random.nextInt(4)),
                List.of(GroupRule.Acceptance.values()).get(random.nextInt(3)),
                random.nextBoolean());
        List<GroupMember> members = new ArrayList<>();
        List<Double> earned = new ArrayList<>();
        List<Double> possible = new ArrayList<>();
        int failures = 0;
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            Modelled member =
                    depth > 0 && random.nextInt(4) > 0 ? group(random, depth - 1, passed) : oneCase(random, passed);
            members.add(member.member());
            possible.add(member.best());
            if (failures == 0 || !rule.stopsAtFailure()) {
                earned.add(member.points());
                failures += member.accepted() ? 0 : 1;
            }
        }
        boolean accepted = failures == 0
                || rule.acceptance() == GroupRule.Acceptance.ALWAYS
                || (rule.acceptance() == GroupRule.Acceptance.IF_ANY && failures < earned.size());
        double best = combine(rule, possible);
        return new Modelled(new TestGroup("g", rule, members), accepted, Math.min(best, combine(rule, earned)), best);
    }

    private static Modelled oneCase(Random random, Map<TestCase, Double> passed) {
        TestCase testCase = new Named("case " + passed.size());
        boolean right = random.nextInt(4) > 0;
        int worth = random.nextInt(20);
        int consolation = random.nextBoolean() ? 0 : random.nextInt(worth + 1);
        boolean inPart = right && random.nextInt(4) == 0;
        passed.put(testCase, inPart ? 0.75 : right ? 1 : 0);
        double points = inPart ? Math.max(consolation, 0.75 * worth) : right ? worth : consolation;
        return new Modelled(new ScoredCase(testCase, worth, consolation), right, points, worth);
    }

    private static double combine(GroupRule rule, List<Double> points) {
        double sum = points.stream().reduce(0.0, Double::sum);
        return switch (rule.aggregation()) {
            case SUM -> sum;
            case AVG -> sum / points.size();
            case MIN -> Collections.min(points);
            case MAX -> Collections.max(points);
        };
    }
}
