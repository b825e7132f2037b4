package battleship.load;

import battleship.format.Format;
import java.time.Duration;

/**
 * What a load test is to do.
 *
 * @param games how many to play to their end, or 0 to play for the duration
 * @param rate shots a second, or 0 for as many as are answered
 */
public record Plan(
        Format format, int concurrent, long games, Duration duration, double rate, Duration warmup, long seed) {

    public boolean isTimed() {
        return games == 0;
    }

    public boolean isPaced() {
        return rate > 0;
    }

    /** The most games that can be alive at once. */
    public int mostLive() {
        return isTimed() ? concurrent : (int) Math.min(concurrent, games);
    }
}
