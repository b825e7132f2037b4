package battleship.program.submission;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file that a student handed in, or a folder of them.
 *
 * @param name the file's name as the student had it; empty for a folder, whose contents are the submission's
 * @param order higher for a later upload, whose files replace those of the same name
 */
public record Upload(Path path, String name, long order) {
    public static Upload of(Path path) {
        return of(path, String.valueOf(path.getFileName()));
    }

    public static Upload of(Path path, String name) {
        return new Upload(path, Files.isDirectory(path) ? "" : name, 0);
    }

    public Upload inOrder(long place) {
        return new Upload(path, name, place);
    }
}
