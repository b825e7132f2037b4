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
        return inWords(score.inWords());
    }

    /** The same, with other words for what it has {@code earned}. */
    public String inWords(String earned) {
        return name + ": " + earned + (remark.isEmpty() ? "" : " (" + remark + ")");
    }
}
