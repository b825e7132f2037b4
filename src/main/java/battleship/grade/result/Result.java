package battleship.grade.result;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.program.process.Usage;
import battleship.suite.checker.Checker;
import battleship.suite.generator.GeneratedCase;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.TestCase;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that any report says of one case.
 *
 * @param format null if the case is not Battleship, or was not read
 * @param language the wording of the answer that it was held to
 * @param attempt null if it is the referee's answer that was graded
 */
public record Result(
        TestCase input,
        @Nullable AnswerFile answerFile,
        @Nullable Format format,
        Language language,
        Judgement judgement,
        List<String> warnings,
        @Nullable Attempt attempt) {

    /**
     * A program's part in a result.
     *
     * @param answerDisputed the expected file disagrees with the referee
     * @param gameRight every outcome that it states is right, and none is missing
     * @param output the start of what it printed, if it failed; empty if it passed or was not run
     * @param evidence what the output shows of the program's faults
     */
    public record Attempt(
            String submission,
            Checker checker,
            Usage usage,
            boolean answerDisputed,
            boolean gameRight,
            String output,
            Evidence evidence) {}

    public String name() {
        return input.name();
    }

    public Verdict verdict() {
        return judgement.verdict();
    }

    /** Whose answer was graded. */
    public String author() {
        return attempt == null ? "referee" : attempt.submission();
    }

    public Duration time() {
        return attempt == null ? Duration.ZERO : attempt.usage().wallTime();
    }

    public Result with(Judgement other) {
        return new Result(input, answerFile, format, language, other, warnings, attempt);
    }

    /** The verdict alone, under a number, for a reader who may not see the case. */
    public Result concealed(int number) {
        Judgement bare =
                switch (verdict()) {
                    case AC, CE, SKIPPED -> judgement;
                    case REVIEW -> judgement.saying(judgement.message());
                    default -> judgement.saying("the case is secret, so no more is shown");
                };
        return new Result(
                new ConcealedCase("secret case " + number),
                null,
                null,
                Language.EN,
                bare,
                List.of(),
                attempt == null
                        ? null
                        : new Attempt(
                                attempt.submission(),
                                attempt.checker(),
                                attempt.usage(),
                                attempt.answerDisputed(),
                                attempt.gameRight(),
                                "",
                                Evidence.NONE));
    }

    public Evidence evidence() {
        return attempt == null ? Evidence.NONE : attempt.evidence();
    }

    /** The game of a case of our own making. */
    public GameRecord generatedGame() {
        return ((GeneratedCase) input).game();
    }
}
