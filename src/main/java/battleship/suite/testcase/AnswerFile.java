package battleship.suite.testcase;

import battleship.io.text.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** The file that holds a case's right answer, with the very bytes that it was saved with. */
public record AnswerFile(Folder folder, String fileName) implements Bytes {

    /** The path for messages. */
    public String shown() {
        return folder.shown() + fileName;
    }

    public Path path() {
        return folder.path().resolve(fileName);
    }

    @Override
    public InputStream open() throws IOException {
        return folder.open(fileName);
    }

    @Override
    public long size() {
        return folder.file(fileName).length();
    }
}
