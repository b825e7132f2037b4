package battleship.program.runner;

import battleship.io.Shutdown;
import battleship.io.text.Bytes;
import battleship.program.limits.MachineFaults;
import battleship.program.limits.ResourceLimits;
import battleship.program.limits.RunMonitor;
import battleship.program.process.Connection;
import battleship.program.process.Libc;
import battleship.program.process.Limits;
import battleship.program.process.PipeEnds;
import battleship.program.process.ProcessSpec;
import battleship.program.process.ProcessTree;
import battleship.program.process.RunResult;
import battleship.program.process.Shell;
import battleship.program.process.StandardStreams;
import battleship.program.sandbox.box.Box;
import battleship.program.sandbox.box.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Starts the runs of one command in one box.
 *
 * <p>The kernel tells a process's processor time and peak memory only to its parent, and counts the grader's own memory
 * for a process that the grader starts. So a small shell forks each run, which makes itself an orphan; in the background it
 * would ignore SIGINT. The grader adopts it, being a
 * subreaper, and only then lets it go on to the command. The shell has a session of its own, which keeps the terminal's
 * signals from the program and the program's from the grader. If the grader is killed, the shell ends its process group.
 */
final class Launcher implements AutoCloseable {
    static final String NAME = "battleship-launcher";

    private static final String SCRIPT = """
            fd=${1:-/proc/$PPID/fd}
            shift
            self() { for pid in /proc/self/task/*; do pid=${pid##*/}; done; }
            run() {
              kill -KILL "$pid" && self && echo "$pid" && exec >&5 &&
                read -r _ <&3 && exec "$@" <&4 2>&6 3<&- 4<&- 5>&- 6>&-
            }
            while read -r go in out err; do
              [ "$go" ] || { echo </dev/null; continue; }
              { pid=$(self; (run "$@"); :); } 3<"$fd/$go" 4<"$fd/$in" 5>"$fd/$out" 6>"$fd/$err" 2>/dev/null
              echo "$pid"
            done
            kill -KILL 0""";

    private static final String MARK = "BATTLESHIP_RUN";
    private static final AtomicLong LAUNCHERS = new AtomicLong();
    private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Shutdown.cleanUpOnExit(() -> RUNNING.forEach(ProcessTree::kill));
    }

    private final ProcessSpec spec;
    private final Limits limits;
    private final Box box;
    private final Shell shell;
    private final String mark = ProcessHandle.current().pid() + "-" + LAUNCHERS.incrementAndGet();
    private final MachineFaults faults;
    private final int priority;
    private boolean reusable;

    Launcher(ProcessSpec spec, Limits limits, Sandbox sandbox) throws IOException {
        this.spec = spec;
        this.limits = limits;
        this.box = sandbox.open(spec);
        try {
            ProcessBuilder builder = box.builder(Stream.of(
                            List.of("setsid"),
                            Shell.command(NAME, SCRIPT),
                            List.of(box.streamsFolder().map(Path::toString).orElse("")),
                            box.prefix(),
                            spec.command())
                    .flatMap(List::stream)
                    .toList());
            builder.environment().put(MARK, mark);
            this.shell = new Shell(builder, box::start);
        } catch (IOException e) {
            box.close();
            throw e;
        }
        this.priority = priority();
        this.faults = new MachineFaults(
                spec, box.init().isPresent(), ResourceLimits.set(shell.pid(), limits, box.largestFile()));
    }

    boolean serves(ProcessSpec other, Limits otherLimits) {
        return spec.equals(other) && limits.equals(otherLimits);
    }

    /** Whether another run would find everything as the first did. */
    boolean isReusable() {
        return reusable;
    }

    RunResult run(Bytes input) throws IOException {
        try (StandardStreams streams = new StandardStreams(box.streamsFolder())) {
            streams.open(input);
            ProcessTree tree = start(streams);
            return await(tree, new RunMonitor(tree, box, streams, limits));
        }
    }

    /** Starts a run that is talked to. When the connection is closed, {@code afterwards} gets how it ended, if that is known. */
    Connection connect(Consumer<Optional<RunResult>> afterwards) throws IOException {
        StandardStreams streams = new StandardStreams(box.streamsFolder());
        try {
            PipeEnds pipes = streams.openBothWays();
            ProcessTree tree = start(streams);
            RunMonitor monitor = new RunMonitor(tree, box, streams, limits);
            return new LinuxConnection(pipes, tree, monitor, () -> await(tree, monitor), result -> {
                streams.close();
                afterwards.accept(result);
            });
        } catch (IOException e) {
            streams.close();
            throw e;
        }
    }

    /** It never returns if the end of the grader killed the run, which therefore gets no verdict. */
    private RunResult await(ProcessTree tree, RunMonitor monitor) throws IOException {
        RunResult result;
        try {
            result = monitor.await();
            // To stop a run at a limit is to interrupt its calls.
            boolean interrupted = result.end() == RunResult.End.EXITED && box.wasInterrupted(() -> ask(""));
            result = result.withDenied(interrupted ? RunResult.INTERRUPTED : box.denied());
        } finally {
            Shutdown.unlessExiting(() -> RUNNING.remove(tree));
        }
        try {
            faults.check(result);
        } catch (IOException ours) {
            result.output().discard();
            throw ours;
        }
        reusable = monitor.leftNoProcess() && box.isUnchanged() && shell.isAlive() && priority() == priority;
        return result;
    }

    @Override
    public void close() {
        shell.kill();
        box.close();
    }

    /** A run can change it, being in the same process group. */
    private int priority() {
        return Libc.getpriority(0, shell.pid());
    }

    /** The last run may have stopped its process group, which the shell is in. */
    private String ask(String line) {
        Libc.kill(shell.pid(), Libc.SIGCONT);
        return shell.ask(line);
    }

    private ProcessTree start(StandardStreams streams) throws IOException {
        reusable = false;
        return Shutdown.unlessExiting(() -> fork(streams));
    }

    private ProcessTree fork(StandardStreams streams) throws IOException {
        String pid = ask(streams.names());
        // A run that is confined along with the shell could have answered in its place.
        if (!pid.matches("\\d{1,9}") || Libc.getsid(Integer.parseInt(pid)) != shell.pid()) {
            throw new IOException("no process can be started" + (pid.isEmpty() ? "" : ": " + pid));
        }
        ProcessTree tree =
                new ProcessTree(Integer.parseInt(pid), shell.pid(), MARK + "=" + mark, box.init(), box.sessions());
        streams.watch(tree.root());
        streams.release();
        RUNNING.add(tree);
        return tree;
    }
}
