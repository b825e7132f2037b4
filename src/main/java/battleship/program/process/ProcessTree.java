package battleship.program.process;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/**
 * A run's first process, and every process that it starts.
 *
 * <p>An orphan has lost its parent and a daemon its session too. So a process belongs to the tree if its parent does or is
 * the sandbox's init, or it has a session that began in the sandbox, or the launcher's mark in its environment. Only processes that are
 * newer than the run are examined.
 */
public final class ProcessTree {
    private static final int GRADER = (int) ProcessHandle.current().pid();
    private static final int MOST_SWEEPS = 200;
    private static volatile Set<Integer> lastSeen = ProcessStatus.pids();

    private final Set<Integer> older = lastSeen;
    private volatile int root;
    private boolean rootIsProgram;
    private final int launcher;
    private final String mark;
    private final OptionalInt init;
    private final Set<Integer> sessions;

    /** One that has ended shows no environment any more. */
    private Set<Integer> known = Set.of();

    public ProcessTree(int root, int launcher, String mark, OptionalInt init, Set<Integer> sessions) {
        this.root = root;
        this.launcher = launcher;
        this.mark = mark;
        this.init = init;
        this.sessions = sessions;
        this.rootIsProgram = init.isEmpty();
    }

    public int root() {
        return root;
    }

    /** In a sandbox the root is ours, and only waits for the program. */
    public boolean isProgram(ProcessStatus member) {
        return rootIsProgram || member.pid() != root;
    }

    /** A signal to the whole process group can end our root and spare the program, which is then the root. Says whether it is. */
    public boolean followProgram() {
        Optional<ProcessStatus> program = rootIsProgram
                ? Optional.empty()
                : members().stream().filter(member -> member.parent() == GRADER).findFirst();
        program.ifPresent(adopted -> {
            root = adopted.pid();
            rootIsProgram = true;
        });
        return program.isPresent();
    }

    /** The processor time of orphans that the sandbox's init has waited for. */
    public Duration orphansCpuTime() {
        return init.stream()
                .boxed()
                .flatMap(pid -> ProcessStatus.of(pid).stream())
                .map(ProcessStatus::childrenCpuTime)
                .findFirst()
                .orElse(Duration.ZERO);
    }

    /** Ends every process, and returns the records of those that were left to us. The root is not among them, nor waited for. */
    public List<ProcessExit> kill() {
        init.ifPresent(pid -> Libc.kill(pid, Libc.SIGKILL));
        List<ProcessExit> exits = new ArrayList<>();
        // A process may fork between being seen and being killed, so sweep until none is left.
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessStatus> left = members().stream()
                    .filter(member -> member.pid() != root || member.state() != 'Z')
                    .toList();
            if (left.isEmpty()) {
                break;
            }
            left.forEach(member -> Libc.kill(member.pid(), Libc.SIGKILL));
            left.stream()
                    .filter(member -> member.parent() == GRADER && member.pid() != root)
                    .forEach(member -> ProcessExit.await(member.pid()).ifPresent(exits::add));
            LockSupport.parkNanos(sweep * 100_000L);
        }
        return exits;
    }

    /** Those that have ended are among them, until they are waited for. */
    public synchronized List<ProcessStatus> members() {
        Set<Integer> pids = ProcessStatus.pids();
        lastSeen = pids;
        List<ProcessStatus> newer = pids.stream()
                .filter(pid -> pid == root || (pid != launcher && !older.contains(pid)))
                .flatMap(pid -> ProcessStatus.of(pid).stream())
                .toList();
        List<ProcessStatus> members =
                new ArrayList<>(newer.stream().filter(this::isMarked).toList());
        Set<Integer> found = members.stream().map(ProcessStatus::pid).collect(Collectors.toSet());
        for (int i = 0; i < members.size(); i++) {
            for (ProcessStatus process : newer) {
                if (process.parent() == members.get(i).pid() && found.add(process.pid())) {
                    members.add(process);
                }
            }
        }
        known = found;
        return members;
    }

    /** The {@link #members} that were last found, which are far quicker to read. */
    public synchronized List<ProcessStatus> knownMembers() {
        return known.isEmpty()
                ? members()
                : known.stream().flatMap(pid -> ProcessStatus.of(pid).stream()).toList();
    }

    /** The grader adopts every orphan outside a sandbox, so only its children's environments need be read. */
    private boolean isMarked(ProcessStatus process) {
        return process.session() == launcher
                || sessions.contains(process.session())
                || init.equals(OptionalInt.of(process.parent()))
                || (process.parent() == GRADER && (known.contains(process.pid()) || process.hasInEnvironment(mark)))
                || (process.pid() == root && process.parent() == GRADER);
    }
}
