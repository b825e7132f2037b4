package battleship.load.measure;

/**
 * What is known only when a test is over.
 *
 * @param heapOfGames the live bytes that the first games added
 * @param heapAtStart all live bytes then, or 0 if the heap was not measured
 * @param heapAtEnd all live bytes at the end, or 0 if the games were not all alive then or time was short
 */
public record FinalStats(
        int peak, ErrorCounts errors, long heapOfGames, long heapAtStart, long heapAtEnd, boolean complete) {

    /** A machine that was lost before it could tell. */
    public static FinalStats cutShort(int peak) {
        return new FinalStats(peak, ErrorCounts.NONE, 0, 0, 0, false);
    }

    /** Two machines' together. Their peaks add up, as all games were alive before any was played. */
    public FinalStats withOtherMachine(FinalStats other) {
        return new FinalStats(
                peak + other.peak,
                errors.plus(other.errors),
                ifBothMeasured(heapOfGames, other.heapOfGames),
                ifBothMeasured(heapAtStart, other.heapAtStart),
                ifBothMeasured(heapAtEnd, other.heapAtEnd),
                complete && other.complete);
    }

    private static long ifBothMeasured(long one, long other) {
        return one == 0 || other == 0 ? 0 : one + other;
    }

    public long heapOfAGame() {
        return heapOfGames / Math.max(1, peak);
    }
}
