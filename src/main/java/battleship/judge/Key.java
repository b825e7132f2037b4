package battleship.judge;

import battleship.checker.Difference;
import battleship.checker.LineComparison;
import battleship.io.FileMessage;
import battleship.io.Lines;
import battleship.io.UserException;
import battleship.testcase.AnswerFile;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** An expected file while the referee's answer is held against it. A failure to read it becomes its ruling. */
final class Key implements AutoCloseable {

    /** All of a usual file, so that it is read here, in parallel, and not by the collector. */
    private static final int OPENING_LENGTH = 4096;

    private final AnswerFile file;
    private final Lines lines;
    private final LineComparison comparison;
    private String opening = "";
    private @Nullable IOException failure;

    Key(AnswerFile file) {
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

    AnswerFile file() {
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

    Judgement judgement() {
        try {
            if (failure != null) {
                throw failure;
            }
            return comparison.finish().map(this::wrong).orElse(Judgement.ACCEPTED);
        } catch (IOException e) {
            return new Judgement(
                    Verdict.BAD_INPUT,
                    String.valueOf(UserException.cannotRead(file.shown(), e).getMessage()));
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

    private Judgement wrong(Difference difference) {
        FileMessage note = new FileMessage(difference.line(), "differs from the referee's answer");
        return new Judgement(Verdict.WA, note.in(file.shown()), "", difference, null);
    }
}
