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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that any report says of one case.
 *
 * @param format null if the case is not Battleship, or was not read
 * @param language the wording of the answer that it was held to
 */
public record Result(
        TestCase input,
        @Nullable AnswerFile answerFile,
        @Nullable Format format,
        Language language,
        Judgement judgement,
        List<String> warnings,
        Answerer answerer) {
    /** A run that passes the limit on memory or output has a fault beyond its form. */
    private static final Set<Verdict> OF_FORM = Set.of(Verdict.PE, Verdict.IC, Verdict.WA, Verdict.TLE, Verdict.RE);

    /** Who gave the output that was judged. */
    public sealed interface Answerer {}

    /** The referee did, so it is the answer file that is tested. */
    public record BuiltIn() implements Answerer {}

    public static final Answerer REFEREE = new BuiltIn();

    /**
     * A program's part in a result.
     *
     * @param answerDisputed the expected file disagrees with the referee
     *
     * @param output the start of what it printed, if it failed; empty if it passed or was not run
     * @param evidence what the output shows of the program's faults
     * @param partialCredit the share of the case that it earns if it {@link Result#failsOnlyInForm}
     */
    public record Attempt(
            String submission,
            Checker checker,
            Usage usage,
            boolean answerDisputed,
            String output,
            Evidence evidence,
            double partialCredit)
            implements Answerer {
        /** Whether every outcome that it states is right, and none is missing. */
        public boolean gameRight() {
            return evidence.gameRight();
        }
    }

    public String name() {
        return input.name();
    }

    public Verdict verdict() {
        return judgement.verdict();
    }

    /** Whether every outcome is right, and only the wording is not, or the way it ended or failed to end after its last answer. */
    public boolean failsOnlyInForm() {
        return evidence().movesRight() && OF_FORM.contains(verdict());
    }

    /** The share of the case that it earns, from 0 to 1. */
    public double credit() {
        return judgement.passed() ? 1 : failsOnlyInForm() ? ((Attempt) answerer).partialCredit() : 0;
    }

    public boolean hasPartialCredit() {
        return !judgement.passed() && credit() > 0;
    }

    public boolean isReferees() {
        return answerer instanceof BuiltIn;
    }

    /** Whose answer was graded. */
    public String author() {
        return answerer instanceof Attempt attempt ? attempt.submission() : "referee";
    }

    public Duration time() {
        return usage().wallTime();
    }

    public Usage usage() {
        return answerer instanceof Attempt attempt ? attempt.usage() : Usage.NONE;
    }

    /** Whether a program was held to an expected file that disagrees with the referee. */
    public boolean isDisputed() {
        return answerer instanceof Attempt attempt && attempt.answerDisputed();
    }

    public Result with(Judgement other) {
        return new Result(input, answerFile, format, language, other, warnings, answerer);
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
                answerer instanceof Attempt attempt
                        ? new Attempt(
                                attempt.submission(),
                                attempt.checker(),
                                attempt.usage(),
                                attempt.answerDisputed(),
                                "",
                                new Evidence(
                                        attempt.gameRight(), attempt.evidence().movesRight(), false, null, null),
                                attempt.partialCredit())
                        : answerer);
    }

    public Evidence evidence() {
        return answerer instanceof Attempt attempt ? attempt.evidence() : Evidence.NONE;
    }

    /** The game of a case of our own making. */
    public GameRecord generatedGame() {
        return ((GeneratedCase) input).game();
    }
}
