package battleship.suite.testcase;

import battleship.io.text.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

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

    /** Whether this output has the very bytes that the file was saved with. */
    public boolean isSameAs(Bytes output) throws IOException {
        if (path().toFile().length() != output.size()) {
            return false;
        }
        try (InputStream saved = open();
                InputStream printed = output.open()) {
            return IOUtils.contentEquals(saved, printed);
        }
    }
}
