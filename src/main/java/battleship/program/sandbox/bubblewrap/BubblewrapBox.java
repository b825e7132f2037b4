package battleship.program.sandbox.bubblewrap;

import battleship.program.process.Environment;
import battleship.program.process.ProcessSpec;
import battleship.program.process.ProcessStatus;
import battleship.program.process.ProcessTree;
import battleship.program.process.Shell;
import battleship.program.sandbox.box.Box;
import battleship.program.sandbox.box.FileSnapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One bubblewrap that stays up, since starting it costs several times what a small program does. Each run enters it through
 * nsenter. A run that leaves anything at all behind costs the box: nothing is ever cleaned up and used again.
 */
final class BubblewrapBox implements Box {
    /** Its first process. Asked after a run, it says whether there is another process or any System V object. */
    private static final String INIT = """
            while read -r _; do
              state=empty
              kill -9 -1 2>&- && state=used
              for kind in msg sem shm; do
                { read -r _ && read -r _; } 2>&- <"/proc/sysvipc/$kind" && state=used
              done
              echo $state
            done""";

    private static final String ENTER = "--user --mount --pid --net --ipc --wd --preserve-credentials";

    private final ProcessSpec spec;
    private final Path nsenter;
    private final Shell init;
    private final int pid;
    private final FileSnapshot files = new FileSnapshot();
    private final String kernelState;

    BubblewrapBox(List<String> bubblewrap, Path nsenter, ProcessSpec spec, Mounts mounts) throws IOException {
        this.spec = spec;
        this.nsenter = nsenter;
        List<String> command = Stream.concat(bubblewrap.stream(), Shell.command("init", INIT).stream())
                .toList();
        this.init = new Shell(
                Environment.around(command, Bubblewrap.SCRATCH, Map.of()),
                builder -> builder.redirectErrorStream(true).start());
        try {
            this.pid = (int) ProcessHandle.of(init.pid()).stream()
                    .flatMap(ProcessHandle::children)
                    .findFirst()
                    .orElseThrow(() -> new IOException("the sandbox ended at once"))
                    .pid();
            spec.copyDataTo(inside(Path.of(Bubblewrap.SCRATCH)));
            Set<Path> shown = mounts.shown().stream().map(this::inside).collect(Collectors.toSet());
            for (String folder : Bubblewrap.WRITABLE) {
                files.addTree(inside(Path.of(folder)), shown::contains);
            }
            files.addTree(inside(Path.of(Bubblewrap.QUEUES)), shown::contains);
            // A cover falls off if its folder is removed and made anew, as a cache may be.
            for (Path covered : mounts.coveredFolders()) {
                files.add(inside(covered));
            }
        } catch (IOException e) {
            init.close();
            throw e;
        }
        this.kernelState = kernelState();
    }

    @Override
    public ProcessBuilder builder(List<String> command) {
        return Environment.around(command, Bubblewrap.SCRATCH, spec.environment());
    }

    @Override
    public List<String> prefix() {
        return Stream.concat(
                        Stream.of(nsenter.toString()), Stream.of(("--target " + pid + " " + ENTER + " --").split(" ")))
                .toList();
    }

    @Override
    public OptionalInt init() {
        return OptionalInt.of(pid);
    }

    @Override
    public boolean holdsNoProcess(ProcessTree lastRun) {
        return init.ask("").equals("empty");
    }

    @Override
    public boolean isUnchanged() {
        return files.isUnchanged() && kernelState().equals(kernelState);
    }

    @Override
    public void close() {
        init.close();
    }

    /** Its loopback traffic, after which sockets linger, and the machine's count of keys. */
    private String kernelState() {
        return ProcessStatus.read("/proc/" + pid + "/net/dev")
                + ProcessStatus.read("/proc/key-users").replaceAll("(?m):\\s+\\d+ ", ":");
    }

    private Path inside(Path path) {
        return Path.of("/proc/" + pid + "/root" + path);
    }
}
