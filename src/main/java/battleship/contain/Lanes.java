package battleship.contain;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;

/** Runs programs side by side, and gives one that ran out of time in company a second run with the machine to itself. */
public final class Lanes {

    private final Runner runner;
    private final Limits limits;
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
    private final AtomicInteger running = new AtomicInteger();
    private final AtomicLong started = new AtomicLong();

    public Lanes(Runner runner, Limits limits) {
        this.runner = runner;
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }

    /** Runs the program. No second run is made once the result is not {@code stillWanted}. */
    public Execution run(Launch launch, byte[] input, BooleanSupplier stillWanted) throws IOException {
        Execution first;
        boolean hadCompany;
        machine.readLock().lock();
        try {
            long number = started.incrementAndGet();
            hadCompany = running.incrementAndGet() > 1;
            first = runner.run(launch, input, limits);
            hadCompany |= started.get() != number;
        } finally {
            running.decrementAndGet();
            machine.readLock().unlock();
        }
        if (first.end() != Execution.End.OUT_OF_TIME || !hadCompany) {
            return first;
        }
        machine.writeLock().lock();
        try {
            return stillWanted.getAsBoolean() ? runner.run(launch, input, limits) : first;
        } finally {
            machine.writeLock().unlock();
        }
    }
}
