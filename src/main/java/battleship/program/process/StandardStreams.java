package battleship.program.process;

import battleship.io.file.TempFiles;
import battleship.io.text.Bytes;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One run's stdin, stdout and stderr. Stdin is a file, which the program may seek in or ignore but not change, or else a pipe like
 * the others. A launcher opens them as descriptors of the grader through {@code /proc}, or else by their names in a folder.
 */
public final class StandardStreams implements AutoCloseable {
    public static final String INPUT = "in";
    public static final List<String> PIPES = List.of("go", "out", "err", "talk");

    private static final int FOR_ANY_USER = 0666;
    private static final int FOR_OWNER = 0600;
    /** The whole buffer is copied for each call, however little is read. */
    private static final int READ_BYTES = 8 << 10;

    private static final int LARGEST_PIPE = 1 << 20;
    private static final ThreadLocal<byte[]> BUFFER = ThreadLocal.withInitial(() -> new byte[READ_BYTES]);

    private final Optional<Path> folder;
    private final Set<Integer> opened = ConcurrentHashMap.newKeySet();
    private final int[] go = new int[2];
    private final int[] stdout = new int[2];
    private final int[] stderr = new int[2];
    private String stdin = INPUT;
    private int drained = -1;
    private int notice = -1;
    private int exitNotice = -1;

    public StandardStreams(Optional<Path> folder) {
        this.folder = folder;
    }

    public static void makeFilesIn(Path folder) throws IOException {
        Files.createFile(folder.resolve(INPUT));
        for (String pipe : PIPES) {
            if (Libc.mkfifo(folder.resolve(pipe).toString(), FOR_OWNER) != 0) {
                throw new IOException("a named pipe cannot be made");
            }
        }
    }

    /** The program gets this input, and all that it prints is drained. */
    public void open(Bytes input) throws IOException {
        if (folder.isPresent()) {
            storeIn(folder.get(), input);
        } else {
            storeInMemory(input);
        }
        openPipes();
        drained = stdout[0];
    }

    /** Only stderr is drained. */
    public PipeEnds openBothWays() throws IOException {
        openPipes();
        int[] input = new int[2];
        openPipe(input, PIPES.get(3));
        stdin = folder.isPresent() ? PIPES.get(3) : Integer.toString(input[0]);
        int[] noticeEnds = new int[2];
        openUnnamed(noticeEnds);
        notice = noticeEnds[0];
        return new PipeEnds(input[1], stdout[0], noticeEnds, () -> close(input[1]));
    }

    public boolean goBothWays() {
        return notice >= 0;
    }

    private static void storeIn(Path files, Bytes input) throws IOException {
        TempFiles.writing(() -> {
            try (OutputStream file =
                    Files.newOutputStream(files.resolve(INPUT), StandardOpenOption.TRUNCATE_EXISTING)) {
                input.writeTo(file);
                return file;
            }
        });
    }

    private void storeInMemory(Bytes input) throws IOException {
        int memory = keep(require(Libc.memfd_create("stdin", Libc.MFD_CLOEXEC_AND_SEALING)));
        stdin = Integer.toString(memory);
        try (OutputStream file = new FileOutputStream("/proc/self/fd/" + memory)) {
            input.writeTo(file);
        }
        require(Libc.fcntl(memory, Libc.F_ADD_SEALS, Libc.ALL_SEALS));
    }

    private void openPipes() throws IOException {
        Iterator<String> names = PIPES.iterator();
        for (int[] pipe : List.of(go, stdout, stderr)) {
            openPipe(pipe, names.next());
        }
    }

    private void openPipe(int[] ends, String name) throws IOException {
        if (folder.isPresent()) {
            String path = folder.get().resolve(name).toString();
            Arrays.fill(ends, keep(require(Libc.open(path, Libc.O_RDWR | Libc.O_CLOEXEC | Libc.O_NONBLOCK, 0))));
            while (drain(ends[0], OutputStream.nullOutputStream())) {
                // What the last run left unread is still there if another thread's fork held the pipe open in between.
            }
        } else {
            openUnnamed(ends);
            // A program that runs as another user may open /dev/stdout.
            Libc.fchmod(ends[1], FOR_ANY_USER);
        }
    }

    private void openUnnamed(int[] ends) throws IOException {
        require(Libc.pipe2(ends, Libc.O_CLOEXEC | Libc.O_NONBLOCK));
        keep(ends[0]);
        keep(ends[1]);
    }

    /** The names of the pipe on which the run waits for its {@link #release}, and of the program's three streams. */
    public String names() {
        return folder.isPresent()
                ? String.join(" ", PIPES.get(0), stdin, PIPES.get(1), PIPES.get(2))
                : go[0] + " " + stdin + " " + stdout[1] + " " + stderr[1];
    }

    /** Lets the run begin. */
    public void release() throws IOException {
        require(Libc.write(go[1], new byte[] {'\n'}, 1));
    }

    /** Has {@link #await} return when this process ends. Before Linux 5.3 that only times out. */
    public void watch(int pid) {
        exitNotice = keep((int) Libc.syscall(Libc.SYS_PIDFD_OPEN, pid, 0, 0, 0));
    }

    public void await(Duration longest) {
        int[] entries = {drained, Libc.POLLIN, stderr[0], Libc.POLLIN, exitNotice, Libc.POLLIN, notice, Libc.POLLIN};
        Libc.poll(entries, entries.length / 2, (int) longest.toMillis());
    }

    /** Moves all that an ended run has left in its pipes, as far as the {@code limit} on stdout. No clock may cut that short. */
    public void drainRest(CapturedOutput output, long limit) throws IOException {
        // A process that escaped could write to stderr for ever.
        long reads = (limit + LARGEST_PIPE) / READ_BYTES;
        while (output.size() <= limit && drainInto(output) && --reads > 0) {
            // A pipe can hold more than one read takes.
        }
    }

    /** Moves what has been printed, and says whether there may be more. */
    public boolean drainInto(CapturedOutput output) throws IOException {
        boolean more = drained >= 0 && drain(drained, output.stdout());
        return drain(stderr[0], output.stderr()) || more;
    }

    @Override
    public void close() {
        opened.forEach(this::close);
    }

    private void close(int descriptor) {
        if (opened.remove(descriptor)) {
            Libc.close(descriptor);
        }
    }

    private static boolean drain(int pipe, OutputStream to) throws IOException {
        byte[] buffer = BUFFER.get();
        long count = Libc.read(pipe, buffer, buffer.length);
        if (count > 0) {
            to.write(buffer, 0, (int) count);
        }
        return count == buffer.length;
    }

    private int keep(int descriptor) {
        opened.add(descriptor);
        return descriptor;
    }

    private static int require(long result) throws IOException {
        return Libc.require(result, "its input and output cannot be set up");
    }
}
