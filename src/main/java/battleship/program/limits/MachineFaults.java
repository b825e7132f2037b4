package battleship.program.limits;

import battleship.io.error.MachineException;
import battleship.io.file.TempFiles;
import battleship.program.process.ProcessSpec;
import battleship.program.process.ProcessStatus;
import battleship.program.process.RunResult;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a run that failed through the machine from one that failed by itself. */
public final class MachineFaults {
    private static final Pattern KILLS = Pattern.compile("(?m)^oom_kill (\\d+)");
    private static final Pattern NO_ROOM = Pattern.compile("No space left on device|[Qq]uota exceeded");

    /** A compiler removes what it could not finish, so the disk that was full for it is no longer quite so. */
    private static final long ROOM_TO_BUILD = 256 << 20;

    private final ProcessSpec spec;
    private final boolean sandboxed;
    private final List<ResourceLimits.Resource> tooLow;
    private final String killsBefore = killsForMemory();

    public MachineFaults(ProcessSpec spec, boolean sandboxed, List<ResourceLimits.Resource> tooLow) {
        this.spec = spec;
        this.sandboxed = sandboxed;
        this.tooLow = tooLow;
    }

    /** Throws if the machine may be to blame. */
    public void check(RunResult run) throws IOException {
        if (run.end() != RunResult.End.EXITED || run.exitCode() == 0) {
            return;
        }
        if (!killsForMemory().equals(killsBefore)) {
            throw new MachineException(
                    "the machine ran out of memory, and its kernel ended a process; lower --jobs or --memory-limit");
        }
        String said = run.errorTail() + run.outputStart(1 << 16);
        for (ResourceLimits.Resource resource : tooLow) {
            if (resource.couldExplain(RunResult.signalIn(run.exitCode()), said)) {
                throw new MachineException(
                        "it failed, perhaps only because of a hard limit of your shell; grade in one in which "
                                + resource.ulimit() + " says unlimited");
            }
        }
        File executable = new File(spec.command().get(0));
        if (executable.isAbsolute() && !executable.canExecute()) {
            throw new MachineException(executable + " has gone, or lies on a disk that allows no programs");
        }
        if (!sandboxed || spec.directory() != null) {
            TempFiles.requireRoom(NO_ROOM.matcher(said).find() ? ROOM_TO_BUILD : TempFiles.NEARLY_NO_ROOM);
        }
    }

    private static String killsForMemory() {
        return KILLS.matcher(ProcessStatus.read("/proc/vmstat"))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining());
    }
}
