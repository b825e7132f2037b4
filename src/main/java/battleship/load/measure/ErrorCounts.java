package battleship.load.measure;

/**
 * The answers that were not right, or not given exactly once.
 *
 * @param example the first wrong answer, or empty
 */
public record ErrorCounts(long wrong, long lost, long doubled, String example) {

    public static final ErrorCounts NONE = new ErrorCounts(0, 0, 0, "");

    public long total() {
        return wrong + lost + doubled;
    }

    public ErrorCounts plus(ErrorCounts more) {
        return new ErrorCounts(
                wrong + more.wrong,
                lost + more.lost,
                doubled + more.doubled,
                example.isEmpty() ? more.example : example);
    }
}
