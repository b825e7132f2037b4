package battleship.program.sandbox.landlock;

import battleship.program.process.Libc;
import battleship.program.process.ProcessExit;
import com.sun.jna.Memory;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A process that is held to a ruleset and a supervisor, as is all that it starts. Its stderr is joined to its stdout. */
final class ConfinedProcess extends Process {

    /** More than any C library's posix_spawn_file_actions_t takes. */
    private static final int ACTIONS_BYTES = 256;

    private final int pid;
    private final OutputStream stdin;
    private final InputStream stdout;
    private @Nullable Integer exitCode;

    /** Starts the builder's command, with its variables and in its folder. */
    ConfinedProcess(ProcessBuilder builder, Ruleset files, CallRules rules) throws IOException {
        int[] in = {-1, -1};
        int[] out = {-1, -1};
        Memory actions = new Memory(ACTIONS_BYTES);
        Kernel.posix_spawn_file_actions_init(actions);
        try {
            Libc.require(Libc.pipe2(in, Libc.O_CLOEXEC), "pipe");
            Libc.require(Libc.pipe2(out, Libc.O_CLOEXEC), "pipe");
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
            IntStream.of(in[0], in[1], out[0], out[1]).forEach(Libc::close);
        }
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
    public synchronized boolean isAlive() {
        if (exitCode == null) {
            ProcessExit.poll(pid).ifPresent(exit -> exitCode = exit.code());
        }
        return exitCode == null;
    }

    @Override
    public synchronized int waitFor() {
        if (exitCode == null) {
            exitCode = ProcessExit.await(pid).map(ProcessExit::code).orElse(-1);
        }
        return exitCode;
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
        if (exitCode == null) {
            Libc.kill(pid, Libc.SIGKILL);
            waitFor();
        }
    }
}
