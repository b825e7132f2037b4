package battleship.judge;

import battleship.cases.ExpectedFile;
import battleship.cases.Refusal;
import battleship.text.Lines;
import battleship.text.Note;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** An expected file while the referee's answer is held against it. A failure to read it becomes its ruling. */
final class Key implements AutoCloseable {

    /** All of a usual file, so that it is read here, in parallel, and not by the collector. */
    private static final int OPENING_LENGTH = 4096;

    private final ExpectedFile file;
    private final Lines lines;
    private final LineComparison comparison;
    private String opening = "";
    private @Nullable IOException failure;

    Key(ExpectedFile file) {
        this.file = file;
        Lines opened = new Lines(InputStream.nullInputStream());
        try {
            opened = new Lines(file.open());
            opening = opened.preview(OPENING_LENGTH);
        } catch (IOException e) {
            failure = e;
        }
        this.lines = opened;
        this.comparison = new LineComparison(opened);
    }

    ExpectedFile file() {
        return file;
    }

    /** How the file starts, which shows its language. */
    String opening() {
        return opening;
    }

    void compare(String answers) {
        try {
            comparison.acceptText(answers);
        } catch (IOException e) {
            failure = e;
        }
    }

    Ruling ruling() {
        try {
            if (failure != null) {
                throw failure;
            }
            return comparison.finish().map(this::wrong).orElse(Ruling.ACCEPTED);
        } catch (IOException e) {
            return new Ruling(
                    Verdict.BAD_INPUT,
                    String.valueOf(Refusal.cannotRead(file.shown(), e).getMessage()));
        }
    }

    @Override
    public void close() {
        try {
            lines.close();
        } catch (IOException e) {
            // All that was needed has been read.
        }
    }

    private Ruling wrong(Difference difference) {
        Note note = new Note(difference.line(), "differs from the referee's answer");
        return new Ruling(Verdict.WA, note.in(file.shown()), "", difference, null);
    }
}
