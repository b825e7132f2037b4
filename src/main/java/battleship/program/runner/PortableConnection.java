package battleship.program.runner;

import battleship.engine.threads.Blocking;
import battleship.program.process.Connection;
import battleship.program.process.RunResult;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** A portable run that is talked to. Java closes a process's pipes as it ends, which ends every wait. */
final class PortableConnection implements Connection {
    private final PortableRun run;
    private final AtomicInteger waitingCalls = new AtomicInteger();
    private final CompletableFuture<RunResult> ended;
    private volatile boolean outputClosed;
    private volatile Optional<Connection> other = Optional.empty();

    PortableConnection(PortableRun run) {
        this.run = run;
        this.ended = Blocking.call(() -> run.await(this::holdsUp), Blocking.OWN_THREAD);
    }

    @Override
    public int read(byte[] into) {
        int count = waitingFor(() -> run.process().getInputStream().read(into));
        // A program may close its stdout and go on.
        outputClosed = count < 0;
        return count >= 0
                ? count
                : waitingFor(() -> ended.handle((result, fault) -> -1).join());
    }

    @Override
    public boolean write(byte[] bytes, int length) {
        return waitingFor(() -> {
                    run.process().getOutputStream().write(bytes, 0, length);
                    run.process().getOutputStream().flush();
                    return length;
                })
                >= 0;
    }

    @Override
    public void endInput() {
        IOUtils.closeQuietly(run.process().getOutputStream());
    }

    @Override
    public boolean restartClock() {
        return run.restartClock();
    }

    @Override
    public void pairWith(Connection partner) {
        other = Optional.of(partner);
    }

    @Override
    public long silenceBefore(long moment) {
        return ended.isDone() || (run.isIdle() && waitingCalls.get() > 0) ? Long.MAX_VALUE : 0;
    }

    @Override
    public boolean hasClosedOutput() {
        return outputClosed && run.isIdle() && run.process().isAlive();
    }

    @Override
    public CompletableFuture<RunResult> ended() {
        return ended;
    }

    @Override
    public void stop() {
        run.stop();
    }

    @Override
    public void close() {
        stop();
        ended.handle((result, fault) -> result).join();
        IOUtils.closeQuietly(run.process().getOutputStream(), run.process().getInputStream());
    }

    private boolean holdsUp() {
        return waitingCalls.get() > 0
                && other.stream().allMatch(partner -> partner.silenceBefore(System.nanoTime()) > 0);
    }

    private int waitingFor(IOSupplier<Integer> call) {
        waitingCalls.incrementAndGet();
        try {
            return call.get();
        } catch (IOException closed) {
            return -1;
        } finally {
            waitingCalls.decrementAndGet();
        }
    }
}
