package battleship.suite.testcase;

import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Where a case's moves come from: a file or a live stream, open from the first read until it is closed. */
public final class CaseSource implements AutoCloseable {
    private final String shown;
    private final IOSupplier<Input> opener;
    private @Nullable InputStream opened;

    private CaseSource(String shown, IOSupplier<Input> opener) {
        this.shown = shown;
        this.opener = opener;
    }

    public static CaseSource stored(TestCase testCase) {
        return new CaseSource(testCase.shown(), () -> Input.stored(testCase.open()));
    }

    /** A file that is really a pipe or a device. */
    public static CaseSource live(InputFile file) {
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
            Input input = opener.get();
            opened = input.bytes();
            return new CaseReader(input, formats);
        } catch (IOException e) {
            throw BadInputException.unreadable(e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(opened);
    }
}
