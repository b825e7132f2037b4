package battleship.report;

import battleship.io.AtomicFile;
import battleship.io.UserException;
import battleship.judge.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Saves a report under its name once it is whole. It is opened first, so that a bad path costs no grading. */
public final class FileReport implements Report {

    public interface Layout {
        Report writingTo(OutputStream out) throws IOException;
    }

    private final Path path;
    private final AtomicFile file;
    private final Report content;

    public FileReport(Path path, Layout layout) throws UserException {
        this.path = path;
        try {
            this.file = AtomicFile.createNamed(path);
            this.content = layout.writingTo(file.stream());
        } catch (IOException e) {
            throw UserException.cannotWrite(path, e);
        }
    }

    @Override
    public void add(Result result) throws UserException {
        try {
            content.add(result);
        } catch (IOException e) {
            throw UserException.cannotWrite(path, e);
        }
    }

    @Override
    public void finish(Summary summary) throws UserException {
        try {
            content.finish(summary);
            file.commit();
        } catch (IOException e) {
            throw UserException.cannotWrite(path, e);
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
