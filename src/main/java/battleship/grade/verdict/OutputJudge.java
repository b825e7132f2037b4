package battleship.grade.verdict;

import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.parsing.BadInputException;
import battleship.game.picture.Explanation;
import battleship.game.picture.Replay;
import battleship.game.play.Ending;
import battleship.game.wording.Statement;
import battleship.grade.reading.Reading;
import battleship.io.message.FileMessage;
import battleship.io.text.Bytes;
import battleship.suite.checker.Checker;
import battleship.suite.checker.Difference;
import battleship.suite.checker.FormattingHint;
import battleship.suite.checker.Mismatch;
import battleship.suite.checker.OutputValidator;
import battleship.suite.checker.Ruling;
import battleship.suite.checker.ValidatorException;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.CaseSource;
import battleship.suite.testcase.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides the verdict on an output, the referee's or a submission's, and puts what is wrong with it in words. */
public final class OutputJudge {
    private OutputJudge() {}

    /** Judges what a submission printed. If a {@code format} is given, a replay of the case explains a difference. */
    public static Judgement ofSubmission(
            Optional<Mismatch> mismatch, byte[] output, TestCase input, @Nullable Format format) {
        if (mismatch.isEmpty()) {
            return Judgement.ACCEPTED;
        }
        Mismatch found = mismatch.get();
        return failure(
                found,
                describe(found, output),
                explain(input, format, found.difference(), found.difference().line()));
    }

    /** The same for the referee's output, where it is the answer file that is at fault. */
    public static Judgement ofReferee(
            Optional<Mismatch> mismatch, AnswerFile file, TestCase input, @Nullable Format format) {
        if (mismatch.isEmpty()) {
            return Judgement.ACCEPTED;
        }
        Difference difference = mismatch.get().difference();
        String how = mismatch.get().kind() == Mismatch.Kind.PRESENTATION
                ? FormattingHint.in(difference.reversed())
                        .map(hint -> ": " + hint)
                        .orElse(" in white space or letter case alone")
                : "";
        String message = new FileMessage(difference.line(), "differs from the referee's answer" + how).in(file.shown());
        return failure(mismatch.get(), message, explain(input, format, difference, difference.actualLine()));
    }

    /** The judgement on a game that the referee could not play to its end. */
    public static Optional<Judgement> ofEnding(Ending ending, TestCase input) {
        Verdict verdict = ending instanceof Ending.Crashed ? Verdict.JE : Verdict.BAD_INPUT;
        return Ending.failureOf(ending, input.shown()).map(message -> new Judgement(verdict, message));
    }

    public static Judgement byValidator(OutputValidator validator, Bytes input, Bytes answer, byte[] output)
            throws IOException {
        try {
            return ofRuling(validator.judge(input, answer, output));
        } catch (ValidatorException e) {
            return new Judgement(Verdict.JE, e.getMessage(), e.log());
        }
    }

    public static Judgement ofRuling(Ruling ruling) {
        Mismatch.Kind fault = ruling.fault();
        return fault == null
                ? Judgement.ACCEPTED
                : new Judgement(verdictFor(fault), ruling.message(), ruling.forStudent())
                        .withNoteForTeacher(ruling.forTeacher());
    }

    private static Judgement failure(Mismatch mismatch, String message, @Nullable Explanation explanation) {
        return new Judgement(verdictFor(mismatch.kind()), message, "", mismatch.difference(), explanation);
    }

    private static Verdict verdictFor(Mismatch.Kind fault) {
        return switch (fault) {
            case WRONG -> Verdict.WA;
            case PRESENTATION -> Verdict.PE;
            case INVALID_CHARACTER -> Verdict.IC;
        };
    }

    private static String describe(Mismatch mismatch, byte[] output) {
        if (output.length == 0) {
            return "printed nothing";
        }
        if (mismatch.kind() == Mismatch.Kind.INVALID_CHARACTER) {
            return Checker.invalidByteIn(output).orElseThrow();
        }
        Difference difference = mismatch.difference();
        int line = difference.actualLine();
        // Under a rule that forgives line breaks, the output may end on any line.
        if (difference.actual().isEmpty() && line != difference.line()) {
            return "output ends too soon, after line " + (line - 1);
        }
        String fault = difference.actual().isEmpty()
                ? " is missing"
                : difference.expected().isEmpty() ? " goes past the end of the expected output" : " is wrong";
        return "output line " + line
                + FormattingHint.in(difference).map(hint -> ": " + hint).orElse(fault);
    }

    /** A difference of wording gets no reason from the game. */
    private static @Nullable Explanation explain(
            TestCase input, @Nullable Format format, Difference difference, int outputLine) {
        boolean ofOutcome = format != null && difference.aligned() && contradict(format, difference);
        return ofOutcome
                ? replay(input, Objects.requireNonNull(format), game -> Replay.explain(game, outputLine))
                : null;
    }

    /** Whether the first lines that differ each state an outcome, and not the same. */
    private static boolean contradict(Format format, Difference difference) {
        List<List<Statement>> sides = Stream.of(difference.expected(), difference.actual())
                .map(lines -> Reading.of(format, lines.stream().findFirst().orElse(""))
                        .outcomes())
                .toList();
        return sides.stream().allMatch(side -> side.size() == 1)
                && !sides.get(0).equals(sides.get(1));
    }

    public interface Explaining {
        Optional<Explanation> explain(CaseReader game) throws BadInputException;
    }

    /** The teacher's own file is replayed, so that the line number is the one that an editor shows. */
    public static @Nullable Explanation replay(TestCase input, Format format, Explaining explaining) {
        try (CaseSource source = CaseSource.stored(input)) {
            return explaining.explain(source.read(List.of(format))).orElse(null);
        } catch (BadInputException changedSinceItWasPlayed) {
            return null;
        }
    }
}
