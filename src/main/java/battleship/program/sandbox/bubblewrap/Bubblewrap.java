package battleship.program.sandbox.bubblewrap;

import battleship.program.process.ProcessSpec;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.box.Box;
import battleship.program.sandbox.box.Sandbox;
import battleship.program.sandbox.box.VisibleFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The sandbox of namespaces: no network, no view of other processes, few files to read and small folders to write.
 *
 * @param sizeOption is empty for a bubblewrap that is too old for it
 */
public record Bubblewrap(Path bwrap, Path nsenter, List<String> sizeOption, VisibleFiles.Hidden hidden)
        implements Sandbox {

    public static final List<String> FOLDER_SIZE = List.of("--size", Long.toString(Box.FOLDER_BYTES));
    static final String SCRATCH = "/scratch";

    /** Python's multiprocessing keeps its locks in /dev/shm. */
    static final List<String> WRITABLE = List.of(SCRATCH, "/tmp", "/dev/shm");

    static final String QUEUES = "/dev/mqueue";

    /**
     * Programs run as nobody, and so lose all capabilities as they enter. Init keeps one that is of no use, since a process
     * cannot trace another that has more.
     */
    private static final String ISOLATION =
            "--unshare-all --unshare-user --uid 65534 --gid 65534 --cap-drop ALL --cap-add CAP_WAKE_ALARM"
                    + " --new-session --as-pid-1 --proc /proc --remount-ro /proc";

    @Override
    public SandboxKind kind() {
        return SandboxKind.BUBBLEWRAP;
    }

    @Override
    public Box open(ProcessSpec spec) throws IOException {
        Mounts mounts = new Mounts(VisibleFiles.of(spec.readable(), hidden));
        List<String> command = new ArrayList<>(List.of(bwrap.toString()));
        command.addAll(List.of(ISOLATION.split(" ")));
        command.addAll(devices());
        for (String folder : WRITABLE) {
            command.addAll(sizeOption);
            command.addAll(List.of("--tmpfs", folder));
        }
        command.addAll(mounts.arguments());
        String folder = SCRATCH;
        if (spec.directory() != null) {
            folder = ProcessSpec.SANDBOXED_DIRECTORY;
            command.addAll(List.of("--bind", spec.directory().toString(), folder));
        }
        command.addAll(List.of("--remount-ro", "/", "--chdir", folder, "--"));
        return new BubblewrapBox(command, nsenter, spec, mounts);
    }

    /** With --dev, bubblewrap nests two user namespaces, which nsenter cannot enter. */
    private static List<String> devices() {
        List<String> arguments = new ArrayList<>(List.of("--mqueue", QUEUES, "--symlink", "/proc/self/fd", "/dev/fd"));
        for (String device : List.of("null", "zero", "full", "random", "urandom", "tty")) {
            arguments.addAll(List.of("--dev-bind-try", "/dev/" + device, "/dev/" + device));
        }
        List<String> streams = List.of("stdin", "stdout", "stderr");
        for (String stream : streams) {
            arguments.addAll(List.of("--symlink", "/proc/self/fd/" + streams.indexOf(stream), "/dev/" + stream));
        }
        return arguments;
    }
}
