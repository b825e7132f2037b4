package battleship.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A file that is written under a hidden name, and takes its own only when it is whole. */
public final class AtomicFile implements Closeable {

    /** In a large folder, a name that was just given up is quicker to take than a new one: its block is in the cache. */
    private static final Queue<String> FREED_NAMES = new ConcurrentLinkedQueue<>();

    private final Path target;
    private final @Nullable Path draft;
    private final OutputStream out;
    private boolean committed;

    private AtomicFile(Path target, @Nullable Path draft, OutputStream out) {
        this.target = target;
        this.draft = draft;
        this.out = out;
    }

    /** Starts the file, making the folders above it. */
    public static AtomicFile create(Path target) throws IOException {
        return TempFiles.unlessExiting(() -> draftOf(target));
    }

    private static AtomicFile draftOf(Path target) throws IOException {
        String hidden = Objects.requireNonNullElseGet(
                FREED_NAMES.poll(),
                () -> ".battleship-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        Path draft = TempFiles.track(target.resolveSibling(hidden));
        try {
            return new AtomicFile(target, draft, Files.newOutputStream(draft, CREATE_NEW));
        } catch (NoSuchFileException noFolder) {
            Files.createDirectories(
                    Objects.requireNonNull(draft.toAbsolutePath().getParent()));
            return new AtomicFile(target, draft, Files.newOutputStream(draft, CREATE_NEW));
        }
    }

    /** Starts a file that the user named, who may mean a link's target, or a pipe or device such as /dev/stdout. */
    public static AtomicFile createNamed(Path target) throws IOException {
        if (!Files.exists(target)) {
            return create(target);
        }
        boolean openStream = target.startsWith("/dev/stdout") || target.startsWith("/dev/fd");
        return Files.isRegularFile(target) && !openStream
                ? create(target.toRealPath())
                : new AtomicFile(target, null, Files.newOutputStream(target, APPEND));
    }

    public static void write(Path target, byte[] content) throws UserException {
        try (AtomicFile file = create(target)) {
            file.stream().write(content);
            file.commit();
        } catch (IOException e) {
            throw UserException.cannotWrite(target, e);
        }
    }

    public OutputStream stream() {
        return out;
    }

    public void commit() throws IOException {
        out.close();
        if (draft != null) {
            Files.move(draft, target, ATOMIC_MOVE);
            TempFiles.forget(draft);
            FREED_NAMES.add(String.valueOf(draft.getFileName()));
        }
        committed = true;
    }

    /** Throws away what was not committed. */
    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            // What failed to be written is being thrown away.
        }
        if (draft != null && !committed) {
            TempFiles.remove(draft);
        }
    }
}
