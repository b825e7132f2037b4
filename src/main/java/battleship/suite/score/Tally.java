package battleship.suite.score;

import java.util.List;

/**
 * How a submission did on a case or a group.
 *
 * @param maximum what passing every case that was judged would have given
 * @param groups the finest groups whose points add up to these
 */
public record Tally(boolean accepted, double points, double maximum, List<GroupScore> groups) {
    public Score score() {
        return Score.of(points, maximum);
    }

    Tally lost(String why) {
        return new Tally(
                false, 0, maximum, groups.stream().map(group -> group.lost(why)).toList());
    }
}
