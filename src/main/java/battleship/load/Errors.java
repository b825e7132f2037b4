package battleship.load;

/**
 * The answers that were not right, or not given exactly once.
 *
 * @param example the first wrong answer, or empty
 */
public record Errors(long wrong, long lost, long doubled, String example) {

    public static final Errors NONE = new Errors(0, 0, 0, "");

    public long total() {
        return wrong + lost + doubled;
    }

    public Errors plus(Errors more) {
        return new Errors(
                wrong + more.wrong,
                lost + more.lost,
                doubled + more.doubled,
                example.isEmpty() ? more.example : example);
    }
}
