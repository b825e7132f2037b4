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
import java.util.function.LongUnaryOperator;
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

    /** The processor time before the clock was last restarted. */
    private Duration uncounted = Duration.ZERO;

    /** For how many nanoseconds before a moment the program had been the only one to hold things up. */
    private volatile LongUnaryOperator holdUp = moment -> Long.MAX_VALUE;

    private volatile boolean inputFollowsOutput;

    /** Why it is ended; {@code EXITED} as long as there is no reason. */
    private volatile End end = End.EXITED;

    private volatile boolean hasEnded;

    public RunMonitor(ProcessTree tree, Box box, StandardStreams streams, Limits limits) {
        this.tree = tree;
        this.box = box;
        this.streams = streams;
        this.limits = limits;
    }

    /**
     * Has idle time count only as far as the program holds up a dialogue.
     *
     * @param inputFollowsOutput while we wait for it, it will get no more input
     */
    public void countIdleTime(LongUnaryOperator holdUp, boolean inputFollowsOutput) {
        this.holdUp = holdUp;
        this.inputFollowsOutput = inputFollowsOutput;
    }

    /** Has the run ended as soon as {@link StandardStreams#await} returns. */
    public void stop() {
        endFor(End.NEVER_ENDED);
    }

    /** Starts the limits of time afresh, and returns true, unless the run has passed a limit. */
    public synchronized boolean restartClock() {
        if (!hasEnded) {
            for (ProcessStatus own : measure(tree.orphansCpuTime(), tree.knownMembers())) {
                memory = Math.max(memory, own.peak());
            }
        }
        Optional<End> passed = limits.passedBy(0, memory, counted());
        passed.ifPresent(this::endFor);
        if (passed.isPresent() || end != End.EXITED) {
            return false;
        }
        uncounted = cpuTime;
        waited = Duration.ZERO;
        ranFor = 0;
        return true;
    }

    /** No process of the run is left when this returns or throws. */
    public RunResult await() throws IOException {
        Optional<ProcessExit> exit = Optional.empty();
        List<ProcessExit> exits = new ArrayList<>();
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
                    if (exit.isEmpty()) {
                        look(output);
                    }
                }
                wallTime = Duration.ofNanos(System.nanoTime() - start);
                leftNoProcess = exit.isPresent() && leavesNoProcess(exit.get());
            } finally {
                hasEnded = true;
                if (!leftNoProcess) {
                    exits.addAll(tree.kill());
                    exit = exit.or(() -> ProcessExit.await(tree.root()));
                }
            }
            streams.drainRest(output, limits.output());
            ProcessExit first = exit.orElseThrow(() -> new IOException("its process was lost"));
            exits.add(first);
            if (INTERRUPTED.contains(RunResult.signalIn(first.code()))) {
                Shutdown.awaitIfComing(Duration.ofSeconds(1));
            }
            return result(first, exits, output, wallTime);
        }
    }

    private synchronized RunResult result(
            ProcessExit first, List<ProcessExit> exits, CapturedOutput output, Duration wallTime) throws IOException {
        noteCpuTime(exits.stream().map(ProcessExit::cpuTime));
        exits.forEach(one -> memory = Math.max(memory, one.memory()));
        return RunResult.of(end, first.code(), output, new Usage(wallTime, counted(), memory), limits);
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

    /** Notes the limit that it has passed, if any. */
    private synchronized void look(CapturedOutput output) {
        long now = System.nanoTime();
        if (output.size() > limits.output()) {
            endFor(End.TOO_MUCH_OUTPUT);
        }
        if (now - lastLook < pause().toNanos()) {
            return;
        }
        Duration orphans = tree.orphansCpuTime();
        List<ProcessStatus> members = tree.members();
        List<ProcessStatus> own = measure(orphans, members);
        long passed = Math.min(now - lastLook, LONGEST_PAUSE);
        ranFor += passed;
        lastLook = now;
        limits.passedBy(output.size(), memory, counted()).ifPresent(this::endFor);
        if (own.size() > ProcessRunner.MOST_PROCESSES) {
            endFor(End.TOO_MANY_PROCESSES);
        }
        if (members.stream().noneMatch(ProcessStatus::isBusy)) {
            noteIdle(own, now, passed);
        }
        if (Duration.ofNanos(ranFor).compareTo(limits.longestRun()) > 0) {
            endFor(End.NEVER_ENDED);
        }
    }

    /** The hold-up is asked for last, so that it covers all that was seen of the processes. */
    private void noteIdle(List<ProcessStatus> own, long now, long passed) {
        boolean waitsForInput = own.stream().anyMatch(ProcessStatus::waitsForInput);
        long idle = Math.min(passed, holdUp.applyAsLong(now));
        waited = waited.plusNanos(idle);
        // A lone thread has nothing else that could answer, so there is no need to wait for the limit.
        boolean isStuck = idle > 0
                && waitsForInput
                && inputFollowsOutput
                && own.stream().mapToInt(ProcessStatus::threads).sum() == 1;
        if (isStuck || waited.compareTo(limits.waiting()) > 0) {
            endFor(waitsForInput && streams.goBothWays() ? End.WAITED_FOR_INPUT : End.OUT_OF_WALL_TIME);
        }
    }

    /** The first reason stands. */
    private synchronized void endFor(End reason) {
        if (end == End.EXITED && !hasEnded) {
            end = reason;
        }
    }

    /** Returns those of the members that are the program's own. */
    private List<ProcessStatus> measure(Duration orphans, List<ProcessStatus> members) {
        List<ProcessStatus> own = members.stream().filter(tree::isProgram).toList();
        noteCpuTime(Stream.concat(Stream.of(orphans), members.stream().map(ProcessStatus::cpuTime)));
        noteMemory(own);
        return own;
    }

    private Duration counted() {
        return cpuTime.minus(uncounted);
    }

    private Duration pause() {
        return lastLook == start ? FIRST_LOOK : LOOK_EVERY;
    }

    private synchronized void noteCpuTime(Stream<Duration> parts) {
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
