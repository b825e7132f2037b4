package battleship.program.limits;

import battleship.io.Shutdown;
import battleship.program.process.CapturedOutput;
import battleship.program.process.Limits;
import battleship.program.process.ProcessExit;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessStatus;
import battleship.program.process.ProcessTree;
import battleship.program.process.RunResult;
import battleship.program.process.RunResult.End;
import battleship.program.process.StandardStreams;
import battleship.program.process.Usage;
import battleship.program.sandbox.box.Box;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Waits for one run, takes what it prints, and ends it at a limit. Its verdict rests on what the kernel recorded by its
 * end; looking at it in between only stops it in time, and adds up several processes.
 */
public final class RunMonitor {
    private static final Duration FIRST_LOOK = Duration.ofMillis(15);

    /** A look takes a millisecond, which every compiler would otherwise pay sixty times a second. */
    private static final Duration LOOK_EVERY = Duration.ofMillis(45);

    /** A longer pause between two looks is the grader's, and says nothing of what the program did. */
    private static final long LONGEST_PAUSE = Duration.ofMillis(100).toNanos();

    /** Ended by SIGHUP, SIGINT or SIGTERM. Those may have been meant for the grader, which is slower to notice them. */
    private static final Set<Integer> INTERRUPTED = Set.of(1, 2, 15);

    private final ProcessTree tree;
    private final Box box;
    private final StandardStreams streams;
    private final Limits limits;
    private final long start = System.nanoTime();
    private long lastLook = start;
    private Duration waited = Duration.ZERO;
    private Duration cpuTime = Duration.ZERO;
    private long ranFor;
    private long memory;
    private boolean leftNoProcess;

    public RunMonitor(ProcessTree tree, Box box, StandardStreams streams, Limits limits) {
        this.tree = tree;
        this.box = box;
        this.streams = streams;
        this.limits = limits;
    }

    /** No process of the run is left when this returns or throws. */
    public RunResult await() throws IOException {
        Optional<ProcessExit> exit = Optional.empty();
        List<ProcessExit> exits = new ArrayList<>();
        End end = End.EXITED;
        try (CapturedOutput output = new CapturedOutput()) {
            Duration wallTime;
            try {
                while (exit.isEmpty() && end == End.EXITED) {
                    streams.await(pause());
                    streams.drainInto(output);
                    exit = ProcessExit.poll(tree.root());
                    if (exit.filter(ProcessExit::isBySignal).isPresent() && tree.followProgram()) {
                        streams.watch(tree.root());
                        exit = Optional.empty();
                    }
                    end = exit.isPresent() ? End.EXITED : passedLimit(output);
                }
                wallTime = Duration.ofNanos(System.nanoTime() - start);
                leftNoProcess = exit.isPresent() && leavesNoProcess(exit.get());
            } finally {
                if (!leftNoProcess) {
                    exits.addAll(tree.kill());
                    exit = exit.or(() -> ProcessExit.await(tree.root()));
                }
            }
            while (output.size() <= limits.output()
                    && streams.drainInto(output)
                    && System.nanoTime() - start < wallTime.plusSeconds(2).toNanos()) {
                // A pipe can hold more than one read takes.
            }
            ProcessExit first = exit.orElseThrow(() -> new IOException("its process was lost"));
            exits.add(first);
            if (INTERRUPTED.contains(RunResult.signalIn(first.code()))) {
                Shutdown.awaitIfComing(Duration.ofSeconds(1));
            }
            noteCpuTime(exits.stream().map(ProcessExit::cpuTime));
            exits.forEach(one -> memory = Math.max(memory, one.memory()));
            return RunResult.of(end, first.code(), output, new Usage(wallTime, cpuTime, memory), limits);
        }
    }

    public boolean leftNoProcess() {
        return leftNoProcess;
    }

    /** A run that was too short to be looked at has no orphan whose time could matter, and unless it was killed the box can tell. */
    private boolean leavesNoProcess(ProcessExit exit) {
        if (lastLook > start || exit.isBySignal()) {
            Duration orphans = tree.orphansCpuTime();
            List<ProcessStatus> left = tree.members();
            noteCpuTime(Stream.concat(
                    Stream.of(exit.cpuTime(), orphans), left.stream().map(ProcessStatus::cpuTime)));
            if (!left.isEmpty() || !orphans.isZero()) {
                return false;
            }
        }
        return box.holdsNoProcess(tree);
    }

    /** The limit that it has passed, or {@code EXITED} for none. */
    private End passedLimit(CapturedOutput output) {
        long now = System.nanoTime();
        if (output.size() > limits.output()) {
            return End.TOO_MUCH_OUTPUT;
        }
        if (now - lastLook < pause().toNanos()) {
            return End.EXITED;
        }
        Duration orphans = tree.orphansCpuTime();
        List<ProcessStatus> members = tree.members();
        List<ProcessStatus> own = members.stream().filter(tree::isProgram).toList();
        noteCpuTime(Stream.concat(Stream.of(orphans), members.stream().map(ProcessStatus::cpuTime)));
        noteMemory(own);
        if (members.stream().noneMatch(ProcessStatus::isBusy)) {
            waited = waited.plusNanos(Math.min(now - lastLook, LONGEST_PAUSE));
        }
        ranFor += Math.min(now - lastLook, LONGEST_PAUSE);
        lastLook = now;
        Optional<End> passed = limits.passedBy(output.size(), memory, cpuTime);
        if (passed.isPresent()) {
            return passed.get();
        }
        if (own.size() > ProcessRunner.MOST_PROCESSES) {
            return End.TOO_MANY_PROCESSES;
        }
        if (waited.compareTo(limits.waiting()) > 0) {
            return End.OUT_OF_WALL_TIME;
        }
        return Duration.ofNanos(ranFor).compareTo(limits.longestRun()) > 0 ? End.NEVER_ENDED : End.EXITED;
    }

    private Duration pause() {
        return lastLook == start ? FIRST_LOOK : LOOK_EVERY;
    }

    private void noteCpuTime(Stream<Duration> parts) {
        cpuTime = Collections.max(List.of(cpuTime, parts.reduce(Duration.ZERO, Duration::plus)));
    }

    private void noteMemory(List<ProcessStatus> processes) {
        long total = processes.stream().mapToLong(ProcessStatus::resident).sum();
        if (total > limits.memory()) {
            // Forked processes share pages, which the quick sum counts once for each.
            memory = Math.max(
                    memory,
                    processes.size() == 1
                            ? total
                            : processes.stream()
                                    .mapToLong(ProcessStatus::proportional)
                                    .sum());
        }
    }
}
