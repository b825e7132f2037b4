package battleship.report;

import battleship.cases.Refusal;
import battleship.cases.SafeFile;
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
    private final SafeFile file;
    private final Report content;

    public FileReport(Path path, Layout layout) throws Refusal {
        this.path = path;
        try {
            this.file = SafeFile.createNamed(path);
            this.content = layout.writingTo(file.stream());
        } catch (IOException e) {
            throw Refusal.cannotWrite(path, e);
        }
    }

    @Override
    public void add(Result result) throws Refusal {
        try {
            content.add(result);
        } catch (IOException e) {
            throw Refusal.cannotWrite(path, e);
        }
    }

    @Override
    public void finish(Summary summary) throws Refusal {
        try {
            content.finish(summary);
            file.commit();
        } catch (IOException e) {
            throw Refusal.cannotWrite(path, e);
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
