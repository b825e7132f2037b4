package battleship.load;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * Threads that give every actor its turn, for when all of them always have work.
 *
 * <p>A work-stealing pool steals only when a thread has run dry. Under a closed loop one of its threads ends up with a
 * game or two, played from the processor's cache, while the rest queue on another: the throughput is flattering and the
 * median latency meaningless. Here each thread keeps a queue of its own, first in, first out, and hands the end of it
 * to a thread whose queue is shorter. No task may block.
 */
final class FairPool implements Executor {

    /** A thread looks at its inbox and at another's queue once for this many tasks that it submits. */
    private static final int TASKS_A_LOOK = 32;

    private final List<PoolThread> threads;
    private final AtomicInteger handedIn = new AtomicInteger();

    /** Tasks that went through an inbox, until the thread that took them next runs dry. */
    private final AtomicLong unsettled = new AtomicLong();

    FairPool(int count, Thread.UncaughtExceptionHandler onFatalError) {
        threads = IntStream.range(0, count).mapToObj(PoolThread::new).toList();
        for (PoolThread thread : threads) {
            thread.setUncaughtExceptionHandler(onFatalError);
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void execute(Runnable task) {
        if (Thread.currentThread() instanceof PoolThread thread && thread.belongsTo(this)) {
            thread.submit(task);
        } else {
            threads.get(Math.floorMod(handedIn.getAndIncrement(), threads.size()))
                    .receive(List.of(task));
        }
    }

    /** Whether no task is running or waiting. */
    boolean isIdle() {
        return unsettled.get() == 0;
    }

    /** Ends each thread when it next runs dry. */
    void shutDown() {
        threads.forEach(Thread::interrupt);
    }

    private final class PoolThread extends Thread {

        private final Deque<Runnable> queue = new ArrayDeque<>();
        private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
        private volatile int queueLength;
        private long taken;
        private int submitted;
        private int looks;

        PoolThread(int number) {
            super("actors-" + number);
        }

        @Override
        public void run() {
            try {
                while (true) {
                    Runnable task = queue.poll();
                    (task != null ? task : awaitTask()).run();
                }
            } catch (InterruptedException shutDown) {
                // Nothing is left to do.
            }
        }

        boolean belongsTo(FairPool pool) {
            return pool == FairPool.this;
        }

        void submit(Runnable task) {
            if (++submitted % TASKS_A_LOOK == 0) {
                taken += inbox.isEmpty() ? 0 : inbox.drainTo(queue);
                shareWith(threads.get(Math.floorMod(looks++, threads.size())));
                queueLength = queue.size();
            }
            queue.add(task);
        }

        void receive(List<Runnable> tasks) {
            unsettled.addAndGet(tasks.size());
            inbox.addAll(tasks);
        }

        private Runnable awaitTask() throws InterruptedException {
            queueLength = 0;
            unsettled.addAndGet(-taken);
            taken = 1;
            return inbox.take();
        }

        /** A game that changes threads leaves its cache behind, so small differences stay. */
        private void shareWith(PoolThread other) {
            int surplus = (queue.size() - other.queueLength - other.inbox.size()) / 2;
            if (other != this && surplus > queue.size() / 16) {
                Runnable[] tail = new Runnable[surplus];
                while (surplus > 0) {
                    tail[--surplus] = queue.removeLast();
                }
                other.receive(Arrays.asList(tail));
            }
        }
    }
}
