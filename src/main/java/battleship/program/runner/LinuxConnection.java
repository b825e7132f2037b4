package battleship.program.runner;

import battleship.engine.threads.Blocking;
import battleship.program.limits.RunMonitor;
import battleship.program.process.Connection;
import battleship.program.process.PipeEnds;
import battleship.program.process.ProcessStatus;
import battleship.program.process.ProcessTree;
import battleship.program.process.RunResult;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/** A launcher's run that is talked to, while a thread of its own monitors it. */
final class LinuxConnection implements Connection {
    /** As in problemtools, so that two programs which write before they read get as far as they do there. */
    private static final int PIPE_BETWEEN_PROGRAMS = 1 << 20;

    private final PipeEnds pipes;
    private final ProcessTree tree;
    private final RunMonitor monitor;
    private final CompletableFuture<RunResult> ended;
    private final Consumer<Optional<RunResult>> afterwards;

    LinuxConnection(
            PipeEnds pipes,
            ProcessTree tree,
            RunMonitor monitor,
            IOSupplier<RunResult> await,
            Consumer<Optional<RunResult>> afterwards) {
        this.pipes = pipes;
        this.tree = tree;
        this.monitor = monitor;
        this.afterwards = afterwards;
        monitor.countIdleTime(pipes::waitBefore, true);
        this.ended = Blocking.call(await, Blocking.OWN_THREAD).whenComplete((result, fault) -> pipes.endWaiting());
    }

    @Override
    public int read(byte[] into) {
        return pipes.read(into);
    }

    @Override
    public boolean write(byte[] bytes, int length) {
        return pipes.write(bytes, length);
    }

    @Override
    public void endInput() {
        pipes.endInput();
    }

    @Override
    public boolean restartClock() {
        return monitor.restartClock();
    }

    @Override
    public void pairWith(Connection other) {
        pipes.enlargeInput(PIPE_BETWEEN_PROGRAMS);
        monitor.countIdleTime(moment -> Math.min(other.silenceBefore(moment), pipes.waitBefore(moment)), false);
    }

    @Override
    public long silenceBefore(long moment) {
        if (ended.isDone()) {
            return Long.MAX_VALUE;
        }
        return tree.members().stream().anyMatch(ProcessStatus::isBusy) ? 0 : pipes.waitBefore(moment);
    }

    @Override
    public boolean hasClosedOutput() {
        List<ProcessStatus> own =
                tree.members().stream().filter(tree::isProgram).toList();
        return !own.isEmpty() && own.stream().allMatch(process -> process.state() == 'S') && pipes.isClosedBy(own);
    }

    @Override
    public CompletableFuture<RunResult> ended() {
        return ended;
    }

    @Override
    public void stop() {
        monitor.stop();
        pipes.endWaiting();
    }

    @Override
    public void close() {
        stop();
        afterwards.accept(
                ended.handle((result, fault) -> Optional.ofNullable(result)).join());
    }
}
