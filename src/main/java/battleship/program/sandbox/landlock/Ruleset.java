package battleship.program.sandbox.landlock;

import battleship.program.process.Libc;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that Landlock lets a process use. A right to a folder holds for everything in it, and cannot be taken back. */
public final class Ruleset implements AutoCloseable {
    private static final int CREATE_RULESET = 444;
    private static final int ADD_RULE = 445;
    private static final int ASK_FOR_VERSION = 1;
    private static final int PATH_BENEATH = 1;

    private static final long EXECUTE = 1;
    private static final long WRITE_FILE = 1 << 1;
    private static final long READ_FILE = 1 << 2;
    private static final long READ_DIR = 1 << 3;
    private static final long MAKE_DEVICE = (1 << 6) | (1 << 11);
    private static final long ALL_OF_VERSION_1 = (1 << 13) - 1;
    private static final long REFER = 1 << 13;
    private static final long TRUNCATE = 1 << 14;
    private static final long OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    private static final long OWN_SIGNALS_AND_SOCKETS_ONLY = 3;

    private final int version;
    private final long known;
    private final int descriptor;
    private final Memory argument = new Memory(3 * Long.BYTES);
    private final List<Path> granted = new ArrayList<>();
    private final List<Path> writableFolders = new ArrayList<>();

    /** The version of Landlock's interface that this kernel has, or why it has none. */
    public static int version() throws IOException {
        if (!Kernel.IS_KNOWN) {
            throw new IOException("it needs an x86-64 or Arm processor");
        }
        long version = Libc.syscall(CREATE_RULESET, 0, 0, ASK_FOR_VERSION, 0);
        if (version < 0) {
            throw Libc.failure("it needs Linux 5.13 or later, with landlock in the boot option lsm", Libc.errno());
        }
        return (int) version;
    }

    /** Allows nothing yet. */
    Ruleset(int version) throws IOException {
        this.version = version;
        this.known = ALL_OF_VERSION_1 | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
        argument.write(0, new long[] {known, 0, version >= 6 ? OWN_SIGNALS_AND_SOCKETS_ONLY : 0}, 0, 3);
        this.descriptor = Libc.require(
                Libc.syscall(CREATE_RULESET, Pointer.nativeValue(argument), argument.size(), 0, 0),
                "landlock_create_ruleset");
    }

    void allowReading(Path path) throws IOException {
        allow(path, EXECUTE | READ_FILE | READ_DIR);
    }

    /** The names in a folder, and in all below it. */
    void allowListing(Path folder) throws IOException {
        allow(folder, READ_DIR);
    }

    /** The content of a device or a named pipe. */
    void allowUsing(Path file) throws IOException {
        allow(file, READ_FILE | WRITE_FILE);
    }

    void allowWriting(Path folder) throws IOException {
        allow(folder, ~MAKE_DEVICE);
        writableFolders.add(folder.toRealPath());
    }

    @Override
    public void close() {
        Libc.close(descriptor);
        argument.close();
    }

    int descriptor() {
        return descriptor;
    }

    List<Path> granted() {
        return List.copyOf(granted);
    }

    List<Path> writableFolders() {
        return List.copyOf(writableFolders);
    }

    boolean allowsMovesBetweenFolders() {
        return version >= 2;
    }

    /** What cannot be opened needs no rule. */
    private void allow(Path path, long rights) throws IOException {
        int file = Libc.open(path.toString(), Kernel.O_PATH | Libc.O_CLOEXEC, 0);
        if (file < 0) {
            return;
        }
        try {
            argument.setLong(0, rights & known & (Files.isDirectory(path) ? ~0L : OF_A_FILE));
            argument.setInt(Long.BYTES, file);
            Libc.require(
                    Libc.syscall(ADD_RULE, descriptor, PATH_BENEATH, Pointer.nativeValue(argument), 0),
                    "landlock_add_rule for " + path);
            granted.add(path);
        } finally {
            Libc.close(file);
        }
    }
}
