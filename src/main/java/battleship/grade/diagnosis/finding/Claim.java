package battleship.grade.diagnosis.finding;

import battleship.game.mistakes.Mistake;
import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.pairing.Confusion;
import java.util.List;
import java.util.Optional;

/** What a finding says, apart from its witnesses. Two programs share a fault when they have equal claims. */
public sealed interface Claim {
    Finding.Kind kind();

    /** Whether a line that is due could have a witness of it. A claim that is not made line by line is about none. */
    default boolean isAbout(Statement line) {
        return false;
    }

    /** A claim about the game. */
    sealed interface OfLogic extends Claim {
        @Override
        default Finding.Kind kind() {
            return Finding.Kind.LOGIC;
        }
    }

    /** A claim about the text. */
    sealed interface OfWording extends Claim {
        @Override
        default Finding.Kind kind() {
            return Finding.Kind.WORDING;
        }
    }

    /** The mistake predicts wrong answers that the program gave, and that the other mistakes named do not predict. */
    record KnownMistake(Mistake mistake, String detail) implements OfLogic {}

    /**
     * Answers of one sort are wrong.
     *
     * @param conditions hold for each of them, and held on new cases too
     * @param isAlways where they hold, every answer that could be wrong in that way is
     */
    record WrongAnswers(Confusion confusion, List<Condition> conditions, boolean isAlways, Optional<Amount> amount)
            implements OfLogic {
        @Override
        public boolean isAbout(Statement line) {
            return confusion.concerns(line, null);
        }
    }

    /** What all wrong distances have in common: the one that is given, or by how much it is off. */
    record Amount(double value, boolean isDifference) {}

    /**
     * A line that is due is nowhere in the output.
     *
     * @param isSilent no text at all stands in its place
     */
    record Missing(Statement.Kind due, boolean isSilent) implements Claim {
        @Override
        public Finding.Kind kind() {
            return due.isAnswerOrEnd() ? Finding.Kind.LOGIC : Finding.Kind.WORDING;
        }

        @Override
        public boolean isAbout(Statement line) {
            return line.kind() == due;
        }
    }

    record NoOutput() implements OfLogic {}

    /** No line of the output is one of the exercise's answers, or stands where they are due. */
    record NoAnswer() implements OfWording {}

    /** A line of this shape stands where a line of that kind is due. */
    record OwnWording(Statement.Kind due, String shape) implements OfWording {
        @Override
        public boolean isAbout(Statement line) {
            return line.kind() == due;
        }
    }

    /** A prompt or header has other text before or after it, on its line. */
    record SharedLine(Statement.Kind due, boolean isBefore) implements OfWording {}

    /** A line of this shape stands where nothing is due. */
    record ExtraText(String shape) implements OfWording {}

    /** The same, where it comes just as often as an answer in own words. Either of the two may be that answer. */
    record TextBesideAnAnswer(String shape) implements OfWording {}

    /** One of the exercise's phrases is written otherwise. The detail is the mark, the language or the kind of line. */
    record Miswritten(Slip slip, String detail) implements OfWording {}

    /** The first text that differs from what is due. It is told when nothing else can be. */
    record FirstDifference() implements OfWording {}

    /** The exercise's own judge accepts outputs that this rule fails. */
    record KattisAccepts() implements OfWording {}

    /** How far a program had got when it crashed. All but the first are said of one case. */
    enum Progress {
        EVERY_ANSWER_RIGHT,
        RIGHT_SO_FAR,
        NOTHING_PRINTED,
        UNKNOWN
    }

    /** Runs end badly in one way. */
    record Crashed(Crash crash, Progress progress) implements Claim {
        @Override
        public Finding.Kind kind() {
            return Finding.Kind.CRASH;
        }
    }

    /** A sanitizer saw this line go outside its memory, on a case that fails. {@code what} goes after "Line 5". */
    record MemoryFault(String file, int line, String what) implements OfLogic {}

    enum Slip {
        LANGUAGE,
        SPELLING,
        MARK_MISSING,
        MARK_ADDED,
        LETTER_CASE,
        SPACING,
        LINE_END
    }
}
