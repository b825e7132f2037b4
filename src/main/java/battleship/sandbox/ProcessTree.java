package battleship.sandbox;

import battleship.io.Shutdown;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/**
 * A program and every process that it starts. Closing it ends them all, and so does the end of the grader.
 *
 * <p>An orphan has lost its parent and a daemon its session too, so on Linux a process belongs to the tree if its parent
 * does, or it has the root's session, or it carries the tree's mark in its environment. Only processes newer than the
 * root are examined. Elsewhere Java's list of descendants is all there is, and memory is not measured.
 */
final class ProcessTree implements AutoCloseable {

    private static final String MARK = "BATTLESHIP_RUN";
    private static final int MOST_SWEEPS = 200;
    private static final AtomicLong TREES = new AtomicLong();
    private static final Set<ProcessTree> LIVE = ConcurrentHashMap.newKeySet();

    private static volatile Set<Long> lastSeen = ProcessStatus.pids();

    static {
        Shutdown.cleanUpOnExit(() -> LIVE.forEach(ProcessTree::kill));
    }

    private final Set<Long> older = lastSeen;
    private final String mark = ProcessHandle.current().pid() + "-" + TREES.incrementAndGet();
    private final Process root;

    record Usage(int processes, long memory) {}

    private ProcessTree(ProcessBuilder builder) throws IOException {
        builder.environment().put(MARK, mark);
        root = builder.start();
        LIVE.add(this);
    }

    static ProcessTree start(ProcessBuilder builder) throws IOException {
        return Shutdown.unlessExiting(() -> new ProcessTree(builder));
    }

    Process root() {
        return root;
    }

    /** What the tree uses now. Memory is exact only when it is near {@code memoryLimit}. */
    Usage usage(long memoryLimit) {
        List<ProcessStatus> members = members();
        long peak =
                members.stream().mapToLong(ProcessStatus::peakResident).max().orElse(0);
        long total = members.stream().mapToLong(ProcessStatus::resident).sum();
        if (total > memoryLimit) {
            // Forked processes share pages, which the quick sum counts once for each.
            total = members.stream().mapToLong(ProcessStatus::proportional).sum();
        }
        return new Usage(members.size(), Math.max(peak, total));
    }

    /** It never returns if the end of the grader killed the tree, so such a run gets no verdict. */
    @Override
    public void close() throws IOException {
        kill();
        Shutdown.unlessExiting(() -> LIVE.remove(this));
    }

    private void kill() {
        if (!ProcessStatus.AVAILABLE) {
            root.descendants().forEach(ProcessHandle::destroyForcibly);
        }
        // A process may fork between being seen and being killed, so sweep until none is left.
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessStatus> members = members();
            if (members.isEmpty()) {
                break;
            }
            members.forEach(member -> ProcessHandle.of(member.pid()).ifPresent(ProcessHandle::destroyForcibly));
        }
        // Through the handle, since the Process would also close pipes that are still being read.
        root.toHandle().destroyForcibly();
    }

    private List<ProcessStatus> members() {
        Set<Long> pids = ProcessStatus.pids();
        lastSeen = pids;
        Map<Long, ProcessStatus> newer = pids.stream()
                .filter(pid -> pid == root.pid() || !older.contains(pid))
                .map(ProcessStatus::of)
                .filter(ProcessStatus::isRunning)
                .collect(Collectors.toMap(ProcessStatus::pid, process -> process));
        List<ProcessStatus> members = new ArrayList<>();
        Set<Long> found = new HashSet<>();
        for (ProcessStatus process : newer.values()) {
            if (isMarked(process)) {
                members.add(process);
                found.add(process.pid());
            }
        }
        for (int i = 0; i < members.size(); i++) {
            for (ProcessStatus process : newer.values()) {
                if (process.parent() == members.get(i).pid() && found.add(process.pid())) {
                    members.add(process);
                }
            }
        }
        return members;
    }

    private boolean isMarked(ProcessStatus process) {
        if (process.parent() == ProcessHandle.current().pid() && process.session() == process.pid()) {
            return process.pid() == root.pid();
        }
        return process.pid() == root.pid()
                || process.session() == root.pid()
                || process.hasInEnvironment(MARK + "=" + mark);
    }
}
