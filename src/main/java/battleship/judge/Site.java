package battleship.judge;

import battleship.io.TempFiles;
import battleship.sandbox.Lanes;
import battleship.sandbox.Limits;
import battleship.sandbox.ProcessRunner;
import battleship.sandbox.SandboxMode;
import battleship.submission.ExecutionBackend;
import battleship.submission.ProgramBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A place to hold an exam. It is opened once the questions are set. */
public interface Site {

    /** Opens it for programs that must not be able to read the {@code secrets}. */
    ExecutionBackend open(List<Path> secrets) throws IOException;

    static ProgramBuilder here(Limits limits, SandboxMode sandboxMode, List<Path> secrets, Consumer<String> warnings)
            throws IOException {
        Path folder = TempFiles.folder();
        List<Path> hidden = Stream.concat(secrets.stream(), TempFiles.all().stream())
                .distinct()
                .toList();
        return new ProgramBuilder(
                new Lanes(new ProcessRunner(sandboxMode.sandbox(hidden, warnings), folder), limits), folder);
    }
}
