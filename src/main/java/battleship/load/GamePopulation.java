package battleship.load;

import battleship.engine.player.Player;
import battleship.io.message.Messages;
import battleship.load.measure.ErrorCounts;
import battleship.load.measure.LoadMeter;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A set of games in the engine, each replaced when it ends, and their meter. */
final class GamePopulation {

    /** No game takes this long over an answer unless a thread is stuck. It counts only time in which we were running. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

    /** A volley takes as much heap as its game does. */
    private static final int VOLLEYS_AT_ONCE = 1000;

    private static final long SHORTEST_PAUSE = 100_000;
    private static final long LONGEST_PAUSE = 20_000_000;

    private final LoadEngine engine;
    private final IdleGames idle = new IdleGames();
    private final LoadMeter meter = new LoadMeter();
    private final AtomicLong started = new AtomicLong();
    private volatile long limit;

    /** Starts the first games, which place their fleets and then are idle. */
    GamePopulation(LoadEngine engine, Openings openings, SplittableRandom random, int atOnce, long games) {
        this.engine = engine;
        this.limit = games;
        engine.play(
                () -> started.get() < limit ? Optional.of(newGame(openings.any(random), random)) : Optional.empty(),
                atOnce);
    }

    private GameSpawner.NewGame newGame(Openings.Opening opening, SplittableRandom random) {
        started.incrementAndGet();
        Player players = new SimulatedPlayers(opening, random.split(), idle, meter);
        return new GameSpawner.NewGame(opening.setup(), opening.placements(), players);
    }

    IdleGames idle() {
        return idle;
    }

    LoadMeter meter() {
        return meter;
    }

    void startNoMore() {
        limit = 0;
    }

    /**
     * Moves each new game to a random point of its course. Games that began together would end together, and a short test
     * would measure either a wave of replacements or none.
     */
    void stagger(BooleanSupplier cancelled) {
        for (int left = idle.size(); left > 0 && !cancelled.getAsBoolean(); left -= VOLLEYS_AT_ONCE) {
            idle.release(Math.min(left, VOLLEYS_AT_ONCE), SimulatedPlayers::skipAhead);
            settle(() -> {});
        }
    }

    /** Waits for the time, and returns false if before it no game is left that can fire, or the wait is called off. */
    boolean playUntil(long deadline, BooleanSupplier cancelled) {
        long begun = System.nanoTime();
        for (long now = begun; now - deadline < 0; now = System.nanoTime()) {
            if (idle.isExhausted(engine) || cancelled.getAsBoolean()) {
                return false;
            }
            LockSupport.parkNanos(Math.min(deadline - now, pauseAfter(now - begun)));
        }
        return true;
    }

    /** Waits until no message is on its way. */
    void settle(Runnable meanwhile) {
        long begun = System.nanoTime();
        long unchangedFor = 0;
        long progress = -1;
        while (!engine.isIdle()) {
            if (unchangedFor > LONGEST_WAIT.toNanos()) {
                throw new IllegalStateException("the actors made no progress for " + Messages.time(LONGEST_WAIT));
            }
            long pause = pauseAfter(System.nanoTime() - begun);
            LockSupport.parkNanos(pause);
            long now = started.get() + meter.ended() + idle.size();
            unchangedFor = now == progress ? unchangedFor + pause : 0;
            progress = now;
            meanwhile.run();
        }
    }

    /** Once the games have settled, each that has not ended is idle, or waits for an answer that will not come. */
    ErrorCounts errors() {
        return meter.wrongAnswers().plus(new ErrorCounts(0, started.get() - meter.ended() - idle.size(), 0, ""));
    }

    /** Short pauses time a short test well, and long ones disturb a long test little. */
    private static long pauseAfter(long waited) {
        return Math.max(SHORTEST_PAUSE, Math.min(LONGEST_PAUSE, waited / 100));
    }
}
