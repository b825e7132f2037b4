package battleship.suite.score;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * How a group's result follows from those of its members.
 *
 * @param stopsAtFailure the members after the first that is not accepted count for nothing
 */
public record GroupRule(Aggregation aggregation, Acceptance acceptance, boolean stopsAtFailure) {
    public static final GroupRule SUM = new GroupRule(Aggregation.SUM, Acceptance.IF_ALL, false);
    public static final GroupRule MIN = new GroupRule(Aggregation.MIN, Acceptance.IF_ALL, false);

    public enum Aggregation {
        SUM,
        AVG,
        MIN,
        MAX
    }

    /** Whether the group is accepted, by which of its members are. */
    public enum Acceptance {
        IF_ALL,
        IF_ANY,
        ALWAYS
    }

    double aggregate(DoubleStream points) {
        DoubleSummaryStatistics all = points.summaryStatistics();
        return switch (aggregation) {
            case SUM -> all.getSum();
            case AVG -> all.getAverage();
            case MIN -> all.getMin();
            case MAX -> all.getMax();
        };
    }

    boolean accepts(List<Tally> members) {
        return switch (acceptance) {
            case IF_ALL -> members.stream().allMatch(Tally::accepted);
            case IF_ANY -> members.stream().anyMatch(Tally::accepted);
            case ALWAYS -> true;
        };
    }

    /** Once one of the group's cases has failed, its others make no difference. */
    boolean isAllOrNothing() {
        return aggregation == Aggregation.MIN && acceptance != Acceptance.IF_ANY;
    }
}
