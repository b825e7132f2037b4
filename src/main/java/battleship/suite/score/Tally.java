package battleship.suite.score;

import java.util.List;

/**
 * How a submission did on a case or a group.
 *
 * @param accepted partial credit counts as that, and so stops no later case
 * @param maximum what passing every case that was judged would have given
 * @param groups the finest groups whose points add up to these
 */
public record Tally(boolean accepted, double points, double maximum, List<GroupScore> groups) {
    public Score score() {
        return Score.of(points, maximum);
    }

    /** With no more than this share of each group's points. */
    Tally cappedAt(double share, String why) {
        List<GroupScore> capped =
                groups.stream().map(group -> group.cappedAt(share, why)).toList();
        return new Tally(
                accepted && share > 0,
                groups.isEmpty()
                        ? Math.min(points, share * maximum)
                        : capped.stream()
                                .mapToDouble(group -> group.score().points().doubleValue())
                                .sum(),
                maximum,
                capped);
    }

    Tally lost(String why) {
        return cappedAt(0, why);
    }
}
