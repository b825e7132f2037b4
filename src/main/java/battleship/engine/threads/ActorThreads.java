package battleship.engine.threads;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Where actors run: on a pool, or on a thread that would only wait for them. To wake the pool and be woken by it again costs such a
 * thread several times what a move does.
 */
public final class ActorThreads implements Executor {
    private static final ThreadLocal<@Nullable Queue<Runnable>> OWN_WORK = new ThreadLocal<>();
    private final Executor pool;

    public ActorThreads(Executor pool) {
        this.pool = pool;
    }

    @Override
    public void execute(Runnable actor) {
        Queue<Runnable> own = OWN_WORK.get();
        if (own == null) {
            pool.execute(actor);
        } else {
            own.add(actor);
        }
    }

    /** Sends a message, and runs each idle actor that it leads to on this thread. One that is running elsewhere goes on there. */
    public void runHere(Runnable send) {
        Queue<Runnable> own = new ArrayDeque<>();
        OWN_WORK.set(own);
        try {
            for (Runnable next = send; next != null; next = own.poll()) {
                next.run();
            }
        } finally {
            OWN_WORK.remove();
            own.forEach(pool::execute);
        }
    }
}
