package battleship.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.Uncheck;

/** The sandbox: no network, no view of other processes, few files to read and one small folder to write. */
public final class Bubblewrap implements Sandbox {

    private static final String SCRATCH = "/scratch";
    private static final List<String> SCRATCH_SIZE = List.of("--size", Long.toString(128L << 20));

    /** Root keeps its capabilities unless they are dropped, and could unmount the covers. */
    private static final List<String> ISOLATION =
            List.of("--unshare-all --cap-drop ALL --new-session --die-with-parent --proc /proc --dev /dev".split(" "));

    private final Path bwrap;
    private final List<String> scratchSize;
    private final Set<Path> secrets;
    private final Map<List<Path>, List<String>> mounts = new ConcurrentHashMap<>();

    private Bubblewrap(Path bwrap, List<String> scratchSize, Set<Path> secrets) {
        this.bwrap = bwrap;
        this.scratchSize = scratchSize;
        this.secrets = secrets;
    }

    /**
     * A sandbox that was seen to work here.
     *
     * @param secrets real paths that no program may read
     * @throws IOException with the reason, if there can be none
     */
    public static Bubblewrap hiding(Set<Path> secrets) throws IOException {
        Path bwrap = Executables.find("bwrap")
                .orElseThrow(() -> new IOException("bwrap is not installed (on Linux, the package is bubblewrap)"));
        ProcessSpec nothing = new ProcessSpec(List.of(), List.of());
        try {
            return new Bubblewrap(bwrap, SCRATCH_SIZE, secrets).checked(nothing);
        } catch (IOException perhapsTooOldForSize) {
            return new Bubblewrap(bwrap, List.of(), secrets).checked(nothing);
        }
    }

    @Override
    public ProcessBuilder prepare(ProcessSpec spec, Path scratch) throws IOException {
        List<String> command = new ArrayList<>(List.of(bwrap.toString()));
        command.addAll(ISOLATION);
        // Python's multiprocessing keeps its locks in /dev/shm.
        for (String writable : List.of(SCRATCH, "/dev/shm")) {
            command.addAll(scratchSize);
            command.addAll(List.of("--tmpfs", writable));
        }
        command.addAll(
                mounts.computeIfAbsent(spec.readable(), files -> Uncheck.apply(Mounts::arguments, files, secrets)));
        String folder = SCRATCH;
        if (spec.directory() != null) {
            folder = "/build";
            command.addAll(List.of("--bind", spec.directory().toString(), folder));
        }
        command.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder, "--"));
        command.addAll(spec.command());
        return Environment.around(command, SCRATCH, spec.environment());
    }

    /** A program can print what bubblewrap would, so its word is not taken. */
    @Override
    public void checkAfterFailure(ProcessSpec spec, RunResult failed) throws IOException {
        if (failed.errorTail().startsWith("bwrap: ")) {
            checked(spec);
        }
    }

    private Bubblewrap checked(ProcessSpec spec) throws IOException {
        ProcessSpec harmless =
                new ProcessSpec(List.of("/bin/sh", "-c", ":"), spec.readable(), spec.directory(), Map.of());
        Process process =
                prepare(harmless, Path.of(SCRATCH)).redirectErrorStream(true).start();
        String complaint = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("the sandbox does not start: " + complaint);
        }
        return this;
    }
}
