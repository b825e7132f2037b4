package battleship.testcase;

import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.Format;
import battleship.format.Input;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a match's moves come from: a file or a live stream, open from the first read to the match's end. */
public final class CaseSource implements AutoCloseable {

    private interface Opener {
        Input open() throws IOException;
    }

    private final String shown;
    private final Opener opener;
    private @Nullable Input input;

    private CaseSource(String shown, Opener opener) {
        this.shown = shown;
        this.opener = opener;
    }

    public static CaseSource stored(TestCase file) {
        return new CaseSource(file.shown(), () -> Input.stored(file.open()));
    }

    /** A file that is really a pipe or a device. */
    public static CaseSource live(TestCase file) {
        return new CaseSource(
                file.shown(), () -> Input.live(new FileInputStream(file.path().toFile())));
    }

    public static CaseSource stdin(InputStream stdin) {
        return new CaseSource("<stdin>", () -> Input.live(stdin));
    }

    /** The name for messages. */
    public String shown() {
        return shown;
    }

    public CaseReader read(List<Format> formats) throws BadInputException {
        try {
            input = opener.open();
        } catch (IOException e) {
            throw BadInputException.unreadable(e);
        }
        return new CaseReader(input, formats);
    }

    @Override
    public void close() {
        try {
            if (input != null) {
                input.bytes().close();
            }
        } catch (IOException e) {
            // All that was needed has been read.
        }
    }
}
