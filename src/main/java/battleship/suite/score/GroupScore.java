package battleship.suite.score;

/**
 * A test group's share of a submission's points.
 *
 * @param remark why it has fewer points than its cases would add up to; mostly empty
 */
public record GroupScore(String name, Score score, String remark) {
    GroupScore cappedAt(double share, String why) {
        double maximum = score.maximum().doubleValue();
        return score.points().doubleValue() < share * maximum
                ? this
                : new GroupScore(name, Score.of(share * maximum, maximum), why);
    }

    /** "hard: 0 of 80 points". */
    public String inWords() {
        return name + ": " + score.inWords() + (remark.isEmpty() ? "" : " (" + remark + ")");
    }
}
