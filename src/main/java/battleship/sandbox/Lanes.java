package battleship.sandbox;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;

/** Runs programs side by side, and gives one that ran out of time in company a second run with the machine to itself. */
public final class Lanes {

    private final ProcessRunner runner;
    private final Limits limits;
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
    private final AtomicInteger running = new AtomicInteger();
    private final AtomicLong started = new AtomicLong();

    public Lanes(ProcessRunner runner, Limits limits) {
        this.runner = runner;
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }

    public RunnableProgram performer(ProcessSpec spec) {
        return (input, stillWanted) -> run(spec, input, stillWanted);
    }

    /** Runs a tool under limits of its own. It counts as company for the programs beside it. */
    public RunResult runTool(ProcessSpec spec, Limits own) throws IOException {
        return alongside(spec, new byte[0], own).result();
    }

    private record Shared(RunResult result, boolean hadCompany) {}

    private Shared alongside(ProcessSpec spec, byte[] input, Limits allowed) throws IOException {
        machine.readLock().lock();
        try {
            long number = started.incrementAndGet();
            boolean joinedOthers = running.incrementAndGet() > 1;
            RunResult result = runner.run(spec, input, allowed);
            return new Shared(result, joinedOthers || started.get() != number);
        } finally {
            running.decrementAndGet();
            machine.readLock().unlock();
        }
    }

    private RunResult run(ProcessSpec spec, byte[] input, BooleanSupplier stillWanted) throws IOException {
        Shared first = alongside(spec, input, limits);
        if (first.result().end() != RunResult.End.OUT_OF_TIME || !first.hadCompany()) {
            return first.result();
        }
        machine.writeLock().lock();
        try {
            return stillWanted.getAsBoolean() ? runner.run(spec, input, limits) : first.result();
        } finally {
            machine.writeLock().unlock();
        }
    }
}
