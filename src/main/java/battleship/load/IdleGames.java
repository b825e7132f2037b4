package battleship.load;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Where games wait when they may not fire at will: before a test, after it, and between paced shots. */
final class IdleGames {

    private final BlockingQueue<SimulatedPlayers> waiting = new LinkedBlockingQueue<>();
    private final AtomicLong entered = new AtomicLong();
    private final AtomicLong left = new AtomicLong();
    private volatile boolean open;

    /** Keeps the game here unless games may fire at will, and says whether it did. */
    boolean holds(SimulatedPlayers game) {
        if (open) {
            return false;
        }
        entered.incrementAndGet();
        waiting.add(game);
        return true;
    }

    /** Lets all games fire at will. None may be on its way here. */
    void open() {
        open = true;
        release(waiting.size(), game -> game.fire(System.nanoTime()));
    }

    /** Sends on their way this many of the games that have waited longest. */
    void release(int games, Consumer<SimulatedPlayers> order) {
        for (int i = 0; i < games; i++) {
            order.accept(waiting.remove());
            left.incrementAndGet();
        }
    }

    void close() {
        open = false;
    }

    /** Has the game that has waited longest fire a shot that was due at this time, as soon as there is one. */
    void fireOne(long due) throws InterruptedException {
        waiting.take().fire(due);
        left.incrementAndGet();
    }

    int size() {
        return waiting.size();
    }

    /** Whether no game will ever fire again. The order of the three reads rules out a game that is just leaving. */
    boolean isExhausted(LoadEngine engine) {
        long gone = left.get();
        return engine.isIdle() && entered.get() == gone;
    }
}
