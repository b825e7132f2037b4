package battleship.grade.verdict;

import battleship.game.picture.Explanation;
import battleship.suite.checker.Difference;
import org.jspecify.annotations.Nullable;

/**
 * A verdict and the reasons for it.
 *
 * @param message why the case did not pass, on one line; empty if it did
 * @param log the compiler's message or the end of the program's stderr; often empty
 * @param studentsLog as much of the log as the student may see
 */
public record Judgement(
        Verdict verdict,
        String message,
        String log,
        String studentsLog,
        @Nullable Difference difference,
        @Nullable Explanation explanation) {

    public static final Judgement ACCEPTED = new Judgement(Verdict.AC, "");

    public static final Judgement NOT_WANTED = new Judgement(Verdict.SKIPPED, "skipped");

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    public Judgement(Verdict verdict, String message) {
        this(verdict, message, "");
    }

    public Judgement(Verdict verdict, String message, String log) {
        this(verdict, message, log, null, null);
    }

    public Judgement(
            Verdict verdict,
            String message,
            String log,
            @Nullable Difference difference,
            @Nullable Explanation explanation) {
        this(verdict, message, log, log, difference, explanation);
    }

    /** Without what is for the teacher. The account of a judging error may quote a validator, and so the answer. */
    public Judgement forStudent() {
        return verdict == Verdict.JE
                ? saying("the case could not be judged; your teacher has the details")
                : new Judgement(verdict, message, studentsLog, difference, explanation);
    }

    /** The same verdict, with this in place of all its reasons. */
    public Judgement saying(String only) {
        return new Judgement(verdict, only);
    }

    Judgement withNoteForTeacher(String note) {
        return new Judgement(verdict, message, (log + "\n" + note).strip(), studentsLog, difference, explanation);
    }

    /** The same, with this before its logs. */
    public Judgement after(String dialogue) {
        return new Judgement(
                verdict,
                message,
                (dialogue + "\n" + log).strip(),
                (dialogue + "\n" + studentsLog).strip(),
                difference,
                explanation);
    }

    /** The same, headed by a wrong move. */
    public Judgement with(String headline, @Nullable Explanation reason) {
        return new Judgement(verdict, headline, log, studentsLog, difference, reason);
    }
}
