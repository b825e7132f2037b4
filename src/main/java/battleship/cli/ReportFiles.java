package battleship.cli;

import battleship.io.AtomicFile;
import battleship.io.UserException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports that are written in one go at a command's end. They are opened first, so that a bad path costs no work. */
final class ReportFiles<T> implements AutoCloseable {

    interface Writing<T> {
        void write(T results, OutputStream out) throws IOException;
    }

    private record Opened<T>(Path path, AtomicFile file, Writing<T> writing) {}

    private final ReportPaths paths;
    private final List<Opened<T>> opened = new ArrayList<>();

    /** Takes the other files that the command reads or writes. */
    ReportFiles(String command, List<Path> others) {
        this.paths = new ReportPaths(command, List.of(), others);
    }

    void add(@Nullable Path path, Writing<T> writing) throws IOException {
        if (path == null) {
            return;
        }
        paths.claim(path);
        try {
            opened.add(new Opened<>(path, AtomicFile.createNamed(path), writing));
        } catch (IOException e) {
            throw UserException.cannotWrite(path, e);
        }
    }

    void write(T results) throws UserException {
        for (Opened<T> report : opened) {
            try {
                report.writing().write(results, report.file().stream());
                report.file().commit();
            } catch (IOException e) {
                throw UserException.cannotWrite(report.path(), e);
            }
        }
    }

    @Override
    public void close() {
        opened.forEach(report -> report.file().close());
    }
}
