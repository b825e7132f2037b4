package battleship.engine;

import battleship.cases.Case;
import battleship.format.BadInput;
import battleship.format.CaseReader;
import battleship.format.Format;
import battleship.format.Input;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a match's moves come from: a file or a live stream, open from the first read to the match's end. */
public final class Source implements AutoCloseable {

    private interface Opener {
        Input open() throws IOException;
    }

    private final String shown;
    private final Opener opener;
    private @Nullable Input input;

    private Source(String shown, Opener opener) {
        this.shown = shown;
        this.opener = opener;
    }

    public static Source stored(Case file) {
        return new Source(file.shown(), () -> Input.stored(file.open()));
    }

    /** A file that is really a pipe or a device. */
    public static Source live(Case file) {
        return new Source(
                file.shown(), () -> Input.live(new FileInputStream(file.path().toFile())));
    }

    public static Source stdin(InputStream stdin) {
        return new Source("<stdin>", () -> Input.live(stdin));
    }

    /** The name for messages. */
    public String shown() {
        return shown;
    }

    public CaseReader read(List<Format> formats) throws BadInput {
        try {
            input = opener.open();
        } catch (IOException e) {
            throw BadInput.unreadable(e);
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
