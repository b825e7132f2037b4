package battleship.program.sandbox.landlock;

import com.sun.jna.Memory;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A process that is held to a ruleset and a supervisor, as is all that it starts. Its stderr is joined to its stdout. */
public final class ConfinedProcess extends Process {

    /** More than any C library's posix_spawn_file_actions_t takes. */
    private static final int ACTIONS_BYTES = 256;

    private static final int SIGKILL = 9;
    private static final int WNOHANG = 1;

    private final CallRules rules;
    private final int pid;
    private final OutputStream stdin;
    private final InputStream stdout;
    private @Nullable Integer status;

    /**
     * Starts the builder's command, with its variables and in its folder.
     *
     * @param secrets the real paths that are hidden within what may be listed
     * @param tmp the real path of an empty folder outside the ruleset, for the files that it puts in {@code /tmp}
     */
    public ConfinedProcess(ProcessBuilder builder, Ruleset files, Set<Path> secrets, Path tmp) throws IOException {
        this.rules = new CallRules(files, secrets, tmp);
        int[] in = {-1, -1};
        int[] out = {-1, -1};
        Memory actions = new Memory(ACTIONS_BYTES);
        Kernel.posix_spawn_file_actions_init(actions);
        try {
            Kernel.require(Kernel.pipe2(in, Kernel.O_CLOEXEC), "pipe");
            Kernel.require(Kernel.pipe2(out, Kernel.O_CLOEXEC), "pipe");
            Kernel.posix_spawn_file_actions_adddup2(actions, in[0], 0);
            Kernel.posix_spawn_file_actions_adddup2(actions, out[1], 1);
            Kernel.posix_spawn_file_actions_adddup2(actions, out[1], 2);
            Kernel.posix_spawn_file_actions_addchdir_np(
                    actions, builder.directory().getPath());
            this.pid = new ConfiningThread(builder, files, actions).startProcess(rules);
            this.stdin = new FileOutputStream("/proc/self/fd/" + in[1]);
            this.stdout = new FileInputStream("/proc/self/fd/" + out[0]);
        } finally {
            Kernel.posix_spawn_file_actions_destroy(actions);
            actions.close();
            IntStream.of(in[0], in[1], out[0], out[1]).forEach(Kernel::close);
        }
    }

    /** The sessions that its processes have started. */
    public Set<Integer> sessions() {
        return rules.sessions();
    }

    /** The first thing that it was denied and that a right program may need, as in "the system call bind"; empty for none. */
    public String denied() {
        return rules.denied();
    }

    /** Whether a signal has ended a call that waited for the supervisor, which learns of that only with the next call. */
    public boolean wasInterrupted() {
        return rules.wasInterrupted();
    }

    @Override
    public long pid() {
        return pid;
    }

    @Override
    public OutputStream getOutputStream() {
        return stdin;
    }

    @Override
    public InputStream getInputStream() {
        return stdout;
    }

    @Override
    public InputStream getErrorStream() {
        return InputStream.nullInputStream();
    }

    @Override
    public boolean isAlive() {
        return reap(WNOHANG) == null;
    }

    @Override
    public int waitFor() {
        return Objects.requireNonNull(reap(0));
    }

    @Override
    public int exitValue() {
        if (isAlive()) {
            throw new IllegalThreadStateException("it has not ended");
        }
        return waitFor();
    }

    @Override
    public synchronized void destroy() {
        if (status == null) {
            Kernel.kill(pid, SIGKILL);
            waitFor();
        }
    }

    /** Its exit code, or its signal's number above 128 as a shell gives it; null while it runs. */
    private synchronized @Nullable Integer reap(int options) {
        int[] word = new int[1];
        while (status == null) {
            int reaped = Kernel.waitpid(pid, word, options);
            if (reaped == 0) {
                break;
            }
            if (reaped > 0 || Kernel.errno() != Kernel.EINTR) {
                status = (word[0] & 0x7F) == 0 ? word[0] >> Byte.SIZE : 128 + (word[0] & 0x7F);
            }
        }
        return status;
    }
}
