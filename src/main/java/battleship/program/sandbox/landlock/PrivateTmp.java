package battleship.program.sandbox.landlock;

import battleship.program.process.Libc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntBiFunction;
import org.apache.commons.io.function.IOSupplier;

/**
 * Stands in for {@code /tmp} and {@code /dev/shm}, which a program may not touch and which C's {@code tmpfile} and Python's
 * locks cannot do without. The supervisor opens, links, renames and removes the program's files in a folder that the program itself
 * has no right to. That holds nothing but plain files, so no path can lead out of it.
 *
 * <p>Other calls, such as {@code stat} and {@code mkdir}, see the real folders. So a file with a name there counts as a denial.
 */
final class PrivateTmp {
    static final Set<Path> SHARED = Set.of(Path.of("/tmp"), Path.of("/dev/shm"));
    private static final int PERMISSIONS = 0777;

    /** A JVM does without this folder, where it would publish its statistics. */
    private static final String OF_EVERY_JVM = "hsperfdata_";

    private final Path folder;
    private final List<Path> granted;
    private final Consumer<String> denials;
    private boolean holdsFiles;

    PrivateTmp(Path folder, List<Path> granted, Consumer<String> denials) {
        this.folder = folder;
        this.granted = granted;
        this.denials = denials;
    }

    Reply open(Path path, int flags, int mode) {
        boolean creates = (flags & (Kernel.O_CREAT | Kernel.O_TMPFILE)) != 0;

        Optional<Path> file;
        if ((flags & Kernel.O_TMPFILE) != 0) {
            file = Optional.of(folder).filter(own -> SHARED.contains(path));
        } else {
            file = creates ? newFile(path) : existingFile(path);
        }
        if (file.isEmpty()) {
            return Reply.GO_ON;
        }
        int descriptor = Libc.open(file.get().toString(), flags | Libc.O_CLOEXEC, mode & PERMISSIONS);
        return descriptor < 0 ? Reply.of(descriptor) : new Reply.Opened(descriptor, flags & Libc.O_CLOEXEC);
    }

    Reply remove(IOSupplier<Path> named) throws IOException {
        Optional<Path> file = holdsFiles ? existingFile(named.get()) : Optional.empty();
        return file.isPresent() ? Reply.of(Kernel.unlink(file.get().toString())) : Reply.GO_ON;
    }

    /** Links or renames. */
    Reply giveName(Path from, Path to, ToIntBiFunction<String, String> call) {
        Optional<Path> source = existingFile(from);
        Optional<Path> target = newFile(to);
        return source.isPresent() && target.isPresent()
                ? Reply.of(call.applyAsInt(source.get().toString(), target.get().toString()))
                : Reply.GO_ON;
    }

    /** Only notes the attempt to make anything but a plain file, which Landlock refuses. */
    Reply makeOther(Path path) {
        var unused = newFile(path);
        return Reply.GO_ON;
    }

    private Optional<Path> newFile(Path path) {
        Optional<Path> file = fileFor(path)
                .filter(own -> !String.valueOf(path.getFileName()).startsWith(OF_EVERY_JVM)
                        && granted.stream().noneMatch(other -> other.startsWith(path)));
        if (file.isPresent()) {
            holdsFiles = true;
            denials.accept("files in " + path.getParent());
        }
        return file;
    }

    private Optional<Path> existingFile(Path path) {
        return fileFor(path).filter(Files::exists);
    }

    private Optional<Path> fileFor(Path path) {
        return Optional.ofNullable(path.getParent())
                .filter(SHARED::contains)
                .map(shared -> folder.resolve(shared.getFileName() + "-" + path.getFileName()));
    }
}
