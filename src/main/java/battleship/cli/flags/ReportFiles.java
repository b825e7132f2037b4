package battleship.cli.flags;

import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.report.Report;
import battleship.report.ReportKind;
import battleship.report.Reports;
import battleship.report.file.FileReport;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * The report files of one command. They are opened before the work, so that a bad path costs none, and each replaces
 * only an earlier report of its {@link ReportKind}. Closing throws away those that were not finished.
 */
public final class ReportFiles implements AutoCloseable {
    private final String command;

    private final Set<Path> taken = new HashSet<>();
    private final Set<Path> reserved = new HashSet<>();
    private final List<Supplier<Stream<Path>>> read = new ArrayList<>();
    private final List<AtomicFile> opened = new CopyOnWriteArrayList<>();

    public ReportFiles(String command) {
        this.command = command;
    }

    /** Empty if the report was not asked for. */
    public Optional<AtomicFile> open(@Nullable Path path, ReportKind kind) throws IOException {
        if (path == null) {
            return Optional.empty();
        }
        claim(path, kind);
        AtomicFile file = AtomicFile.createNamed(path);
        opened.add(file);

        return Optional.of(file);
    }

    /** Adds a report with this layout, if a path was given for it. */
    void addTo(Reports reports, @Nullable Path path, ReportKind kind, IOFunction<OutputStream, Report> layout)
            throws IOException {
        Optional<AtomicFile> file = open(path, kind);
        if (file.isPresent()) {
            reports.include(new FileReport(file.get(), layout));
        }
    }

    /** The reports that have been opened. */
    List<Path> paths() {
        return opened.stream().map(AtomicFile::named).toList();
    }

    /** Every file that the command will write. */
    public List<Path> claimed() {
        return taken.stream().filter(path -> !Files.isDirectory(path)).toList();
    }

    /** The reports that have not been finished. Any thread may ask. */
    public List<Path> unwritten() {
        return opened.stream()
                .filter(AtomicFile::isUntouched)
                .map(AtomicFile::named)
                .toList();
    }

    /** The start of a message about the command's flags. */
    String prefix() {
        return "battleship " + command + ": ";
    }

    public static void finish(Optional<AtomicFile> file, IOConsumer<OutputStream> content) throws UserException {
        if (file.isPresent()) {
            file.get().finish(content);
        }
    }

    void claim(Path path, ReportKind kind) throws IOException {
        if (path.toString().equals("-")) {
            throw new UserException(prefix() + "a report needs a file's name, since stdout holds the summary");
        }
        if (!taken.add(real(path))) {
            throw new UserException(path + ": named for two reports");
        }
        if (reserved.contains(real(path)) || isEmptyInput(path)) {
            throw new UserException(
                    path + ": a report would overwrite this file, which the command needs; choose another name");
        }
        if (!AtomicFile.isOpenStream(path)) {
            kind.requireReplaceable(path);
        }
    }

    /** Keeps reports off a file that could pass for an earlier one: a roster, or a file that is yet to be written. */
    public void reserve(Path path) {
        reserved.add(real(path));
    }

    /** Keeps reports off the empty files at or below these paths, since being empty may be just what a test or a module says. */
    public void reads(Supplier<Stream<Path>> paths) {
        read.add(paths);
    }

    private boolean isEmptyInput(Path path) {
        if (AtomicFile.isOpenStream(path)
                || !Files.isRegularFile(path)
                || path.toFile().length() > 0) {
            return false;
        }
        Path target = real(path);
        return read.stream()
                .flatMap(Supplier::get)
                .anyMatch(input -> target.startsWith(real(input)) || isInside(path, input));
    }

    static Path real(Path path) {
        try {
            return Files.isRegularFile(path) || Files.isDirectory(path)
                    ? path.toRealPath()
                    : path.toAbsolutePath().normalize();
        } catch (IOException unreadable) {
            return path.toAbsolutePath().normalize();
        }
    }

    @Override
    public void close() {
        opened.forEach(AtomicFile::close);
    }

    static boolean isInside(Path path, Path folder) {
        return path.toAbsolutePath()
                        .normalize()
                        .startsWith(folder.toAbsolutePath().normalize())
                || real(path.toAbsolutePath().resolveSibling(".")).startsWith(real(folder));
    }
}
