package battleship.io.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import battleship.io.Shutdown;
import battleship.io.error.UserException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A file that is written under a hidden name, and takes its own only when it is whole. Every failure names it. */
public final class AtomicFile implements AutoCloseable {
    private static final String DRAFT_PREFIX = ".battleship-";
    private static final String DRAFT_SUFFIX = ".tmp";

    /** In a large folder, a name that was just given up is quicker to take than a new one, since its block is in the cache. */
    private static final Queue<String> FREED_NAMES = new ConcurrentLinkedQueue<>();

    private final Path named;
    private final Path target;
    private final @Nullable Path draft;
    private final OutputStream out;
    private volatile boolean committed;

    private AtomicFile(Path named, Path target, @Nullable Path draft, OutputStream out) {
        this.named = named;
        this.target = target;
        this.draft = draft;
        this.out = out;
    }

    /** Starts the file, making the folders above it. */
    public static AtomicFile create(Path target) throws UserException {
        return naming(target, () -> draftOf(target, target));
    }

    /** Starts a file that the user named, who may mean a link's target, or a pipe or device such as /dev/stdout. */
    public static AtomicFile createNamed(Path named) throws UserException {
        if (!Files.exists(named)) {
            return create(named);
        }

        return naming(
                named,
                () -> Files.isRegularFile(named) && !isOpenStream(named)
                        ? draftOf(named, named.toRealPath())
                        : new AtomicFile(named, named, null, Files.newOutputStream(named, APPEND)));
    }

    /** Whether it is added to and not replaced, even if the shell has pointed it at a file. */
    public static boolean isOpenStream(Path named) {
        return named.startsWith("/dev/stdout") || named.startsWith("/dev/fd");
    }

    /** Makes the folder, and sees that a file can be started in it. */
    public static void probe(Path folder) throws UserException {
        naming(folder, () -> draftOf(folder, folder.resolve("any"))).close();
    }

    public static void write(Path target, byte[] content) throws UserException {
        try (AtomicFile file = create(target)) {
            file.finish(out -> out.write(content));
        }
    }

    /** Hands the stream to something that goes on writing to it, in calls of {@link #append}. */
    public <T> T open(IOFunction<OutputStream, T> writer) throws UserException {
        return naming(named, () -> writer.apply(out));
    }

    public void append(IOConsumer<OutputStream> part) throws UserException {
        try {
            part.accept(out);
        } catch (IOException e) {
            throw UserException.cannotWrite(named, e);
        }
    }

    /** Writes the last part, and gives the file its name. */
    public void finish(IOConsumer<OutputStream> lastPart) throws UserException {
        append(stream -> {
            lastPart.accept(stream);
            stream.close();
            if (draft != null) {
                Shutdown.unlessExiting(() -> {
                    Files.move(draft, target, ATOMIC_MOVE);
                    committed = true;
                    return target;
                });
                TempFiles.forget(draft);
                FREED_NAMES.add(String.valueOf(draft.getFileName()));
            }
        });
        committed = true;
    }

    /** Whether the file of that name is still as it was before. */
    public boolean isUntouched() {
        return draft != null && !committed;
    }

    public boolean isFinished() {
        return committed;
    }

    public Path named() {
        return named;
    }

    /** Throws away a file that was not finished. */
    @Override
    public void close() {
        IOUtils.closeQuietly(out);
        if (draft != null && !committed) {
            TempFiles.remove(draft);
        }
    }

    /** Whether a file is one that some report is being written to. */
    public static boolean isDraft(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(DRAFT_PREFIX) && name.endsWith(DRAFT_SUFFIX);
    }

    private static AtomicFile draftOf(Path named, Path target) throws IOException {
        String hidden = Objects.requireNonNullElseGet(
                FREED_NAMES.poll(),
                () -> DRAFT_PREFIX
                        + Long.toHexString(ThreadLocalRandom.current().nextLong())
                        + DRAFT_SUFFIX);
        return Shutdown.unlessExiting(() -> {
            Path draft = TempFiles.track(target.resolveSibling(hidden));
            try {
                return new AtomicFile(named, target, draft, Files.newOutputStream(draft, CREATE_NEW));
            } catch (NoSuchFileException noFolder) {
                Files.createDirectories(
                        Objects.requireNonNull(draft.toAbsolutePath().getParent()));
                return new AtomicFile(named, target, draft, Files.newOutputStream(draft, CREATE_NEW));
            }
        });
    }

    private static <T> T naming(Path file, IOSupplier<T> step) throws UserException {
        try {
            return step.get();
        } catch (IOException e) {
            throw UserException.cannotWrite(file, e);
        }
    }
}
