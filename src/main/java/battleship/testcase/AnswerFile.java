package battleship.testcase;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** The file that holds a case's right answer. */
public record AnswerFile(Folder folder, String fileName) {

    /** The path for messages. */
    public String shown() {
        return folder.shown() + fileName;
    }

    public Path path() {
        return folder.path().resolve(fileName);
    }

    public InputStream open() throws IOException {
        return folder.open(fileName);
    }
}
