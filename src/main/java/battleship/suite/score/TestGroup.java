package battleship.suite.score;

import battleship.suite.testcase.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cases or smaller groups that earn points together. Every judge's way of giving points is a tree of these.
 *
 * @param required the groups in which no case may fail if this one is to count in full
 */
public record TestGroup(String name, GroupRule rule, List<? extends GroupMember> members, List<TestGroup> required)
        implements GroupMember {
    public TestGroup(String name, GroupRule rule, List<? extends GroupMember> members) {
        this(name, rule, members, List.of());
    }

    /** A group whose cases are each worth the same, and nothing if they fail. */
    public static TestGroup of(String name, GroupRule rule, List<? extends TestCase> cases, double each) {
        return new TestGroup(
                name,
                rule,
                cases.stream().map(one -> new ScoredCase(one, each, 0)).toList());
    }

    @Override
    public Optional<Tally> tally(Map<TestCase, Double> credits) {
        List<Tally> all = new ArrayList<>();
        List<Tally> counted = new ArrayList<>();
        String stop = "";
        for (GroupMember member : members) {
            Tally tally = member.tally(credits).orElse(null);
            if (tally != null && !stop.isEmpty()) {
                all.add(tally.lost(stop));
            } else if (tally != null) {
                all.add(tally);
                counted.add(tally);
                stop = rule.stopsAtFailure() && !tally.accepted()
                        ? "not counted after the failure in " + member.name()
                        : "";
            }
        }
        if (all.isEmpty()) {
            return Optional.empty();
        }
        Tally own = combine(all, counted);
        return Optional.of(required.stream()
                .filter(other -> other.lowestOf(credits) < 1)
                .min(Comparator.comparingDouble(other -> other.lowestOf(credits)))
                .map(other -> own.cappedAt(
                        other.lowestOf(credits),
                        other.lowestOf(credits) == 0
                                ? "counts only if " + other.name() + " is passed"
                                : "earns no larger a share than any case of " + other.name()))
                .orElse(own));
    }

    @Override
    public Stream<TestCase> cases() {
        return members.stream().flatMap(GroupMember::cases);
    }

    /** The points for passing every case. */
    public double maximum() {
        return tally(cases().distinct().collect(Collectors.toMap(one -> one, one -> 1.0)))
                .map(Tally::maximum)
                .orElse(0.0);
    }

    /** Gives two cases the same key only if, once one has failed, the other cannot change the points. */
    public Function<TestCase, Object> lostTogether() {
        Map<TestCase, List<Object>> keys = new HashMap<>();
        addKeys(keys);
        return one -> keys.getOrDefault(one, List.of());
    }

    private double lowestOf(Map<TestCase, Double> credits) {
        return cases().mapToDouble(one -> credits.getOrDefault(one, 1.0)).min().orElse(1);
    }

    private void addKeys(Map<TestCase, List<Object>> keys) {
        Object own = new Object();
        for (GroupMember member : members) {
            if (member instanceof TestGroup group) {
                group.addKeys(keys);
            } else if (member instanceof ScoredCase one) {
                keys.computeIfAbsent(one.testCase(), first -> new ArrayList<>()).add(rule.isAllOrNothing() ? own : one);
            }
        }
    }

    private Tally combine(List<Tally> all, List<Tally> counted) {
        double maximum = rule.aggregate(all.stream().mapToDouble(Tally::maximum));
        // The average or the least of only the first few members could be more than that of all.
        double points = Math.min(maximum, rule.aggregate(counted.stream().mapToDouble(Tally::points)));
        List<GroupScore> groups = rule.aggregation() == GroupRule.Aggregation.SUM
                        && members.stream().allMatch(TestGroup.class::isInstance)
                ? all.stream().flatMap(tally -> tally.groups().stream()).toList()
                : maximum == 0
                        ? List.of()
                        : List.of(new GroupScore(name, Score.of(points, maximum), remarkOn(points, maximum)));
        return new Tally(rule.accepts(counted), points, maximum, groups);
    }

    private String remarkOn(double points, double maximum) {
        if (!rule.isAllOrNothing() || members.size() < 2 || points == maximum) {
            return "";
        }
        return points == 0 ? "one failed case loses the whole group" : "the group earns as much as its worst case";
    }
}
