package battleship.cli;

import battleship.io.TempFiles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Turns Ctrl-C into a request to stop, and keeps the process alive until the work has been wound up. */
final class Interruption implements BooleanSupplier, AutoCloseable {

    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean requested;

    Interruption(Runnable acknowledge) {
        TempFiles.onExit(() -> {
            if (finished.getCount() > 0) {
                requested = true;
                acknowledge.run();
                await();
            }
        });
    }

    @Override
    public boolean getAsBoolean() {
        return requested;
    }

    @Override
    public void close() {
        finished.countDown();
    }

    private void await() {
        try {
            boolean unused = finished.await(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
