package battleship.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A submission's files, copied to where they can be compiled. */
public record SourceFiles(String name, String origin, BuildDirectory directory) implements ProgramSource {
    /** Copies a submission into a new folder within {@code parent}. */
    public static SourceFiles copyOf(Submission submission, Path parent) throws IOException, CompileException {
        BuildDirectory copy = BuildDirectory.copyOf(submission.path(), Files.createTempDirectory(parent, "program-"));
        return new SourceFiles(submission.name(), submission.path().toString(), copy);
    }
}
