package battleship.report.file;

import battleship.grade.result.Result;
import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.report.Report;
import battleship.report.Summary;
import java.io.OutputStream;
import org.apache.commons.io.function.IOFunction;

/** A report that is streamed into a file, which takes its name when the report is finished. */
public final class FileReport implements Report {
    private final AtomicFile file;
    private final Report content;

    public FileReport(AtomicFile file, IOFunction<OutputStream, Report> layout) throws UserException {
        this.file = file;
        this.content = file.open(layout);
    }

    @Override
    public void add(Result result) throws UserException {
        file.append(out -> content.add(result));
    }

    @Override
    public void finish(Summary summary) throws UserException {
        file.finish(out -> content.finish(summary));
    }
}
