package battleship.cli;
import battleship.io.TempFiles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;


/** Turns Ctrl-C into a request to stop, and keeps the process alive until the work has been wound up. */
final class Interruption implements BooleanSupplier, AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final CountDownLatch woundUp = new CountDownLatch(1);
    private volatile boolean requested;

    Interruption(Runnable acknowledge) {
        TempFiles.beforeRemoval(() -> {
            if (woundUp.getCount() > 0) {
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
        woundUp.countDown();
    }

    private void await() {
        try {
            boolean unused = woundUp.await(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
