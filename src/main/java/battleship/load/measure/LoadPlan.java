package battleship.load.measure;

import battleship.game.format.Format;
import java.time.Duration;
import java.util.SplittableRandom;

/**
 * What a load test is to do.
 *
 * @param games how many to play to their end, or 0 to play for the duration
 * @param rate shots a second, or 0 for as many as are answered
 */
public record LoadPlan(
        Format format, int concurrent, long games, Duration duration, double rate, Duration warmup, long seed) {

    public boolean isTimed() {
        return games == 0;
    }

    public boolean isPaced() {
        return rate > 0;
    }

    /** What one of several machines is to do, counted from 0. There must be a game for each. */
    public LoadPlan share(int machine, int machines) {
        int live = (int) part(mostLive(), machine, machines);
        long ownSeed = machine == 0 ? seed : new SplittableRandom(seed + machine).nextLong();
        return new LoadPlan(
                format, live, part(games, machine, machines), duration, rate * live / mostLive(), warmup, ownSeed);
    }

    private static long part(long whole, int machine, int machines) {
        return whole / machines + (machine < whole % machines ? 1 : 0);
    }

    /** The most games that can be alive at once. */
    public int mostLive() {
        return isTimed() ? concurrent : (int) Math.min(concurrent, games);
    }
}
