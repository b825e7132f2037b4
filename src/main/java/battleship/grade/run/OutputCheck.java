package battleship.grade.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.parsing.Turn;
import battleship.game.play.GameState;
import battleship.game.play.GameStepper;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.finding.WrongMove;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.preparation.PreparedTestCase.Agreement;
import battleship.grade.preparation.PreparedTestCase.Played;
import battleship.grade.preparation.PreparedTestCase.Usable;
import battleship.grade.preparation.PreparedTestCase.Validated;
import battleship.grade.reading.Reading;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.OutputJudge;
import battleship.grade.verdict.RunJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.text.Bytes;
import battleship.io.text.HeapAllowance;
import battleship.io.text.PackedText;
import battleship.io.text.Spool;
import battleship.io.text.Text;
import battleship.program.process.RunResult;
import battleship.suite.generator.GeneratedCase;
import battleship.suite.testcase.AnswerFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Holds what one run printed against its case's answer, and gathers what that shows of the program's faults. */
record OutputCheck(PreparedTestCase testCase, Usable usable, RunResult run) {
    /** The longest answer to a small case is shorter. */
    private static final int LONGEST_EXAMINED = 400 << 10;

    /** Enough of an output to tell its language. */
    private static final int OPENING_BYTES = 64 << 10;

    /** The judgement on the output alone, however the run ended, and the language of the answer that it was held to. */
    record Checked(Judgement judgement, Language language, Evidence evidence) {}

    Checked check() throws IOException {
        Optional<Crash> crash = Crash.of(run, RunJudge.exit(run.exitCode()));
        if (usable instanceof Played played) {
            return ofGame(played, Objects.requireNonNull(testCase.format()), crash);
        }
        Judgement judgement =
                usable instanceof Validated validated ? byValidator(validated) : compareText(usable.answer(), null);
        return new Checked(judgement, testCase.language(), Evidence.ofUnread(judgement.passed(), crash));
    }

    private Judgement byValidator(Validated validated) throws IOException {
        return run.succeeded()
                ? HeapAllowance.load(
                        run.output(),
                        output -> OutputJudge.byValidator(
                                validated.validator(), validated.input(), validated.answer(), output))
                : new Judgement(Verdict.WA, "it was not given to the validator");
    }

    private Checked ofGame(Played played, Format format, Optional<Crash> crash) throws IOException {
        Language language =
                played.anyLanguage() && !testCase.isDisputed() ? languageOfTheOutput(format) : testCase.language();
        boolean isRead = isWorthReading(played);
        boolean isReplayed = run.succeeded() && !isRead && played.agreement() == Agreement.LINE_FOR_LINE;
        Judgement ofText = compareText(
                language == testCase.language() ? played.answer() : answerIn(format, language),
                isReplayed ? format : null);
        if (ofText.passed() && crash.isEmpty()) {
            Evidence.Sample sample = played.isSmall() && !testCase.isDisputed() ? sample(language, null) : null;
            return new Checked(ofText, language, new Evidence(true, true, false, null, sample));
        }
        if (isRead) {
            try {
                return HeapAllowance.load(
                        run.output(),
                        roomToRead(),
                        output -> read(played, Text.decode(output), ofText, language, crash));
            } catch (RuntimeException | StackOverflowError fault) {
                // A diagnosis never costs a score that stands without it.
                if (outcomesCount()) {
                    throw fault;
                }
            }
        }
        return new Checked(ofText, language, Evidence.ofUnread(ofText.passed(), crash));
    }

    private Checked read(Played played, String output, Judgement ofText, Language language, Optional<Crash> crash)
            throws IOException {
        GameRecord game = testCase.game();
        Reading reading = Reading.of(game.format(), output);
        boolean gameRight = ofText.passed()
                || ((testCase.isDisputed() && (byOutcomes() || testCase.partialCredit() > 0))
                        ? agreesWithTheKey(reading, game.format())
                        : reading.agreesWith(game.lines()));
        Judgement judgement = gameRight && byOutcomes() ? Judgement.ACCEPTED : ofText;
        if (testCase.isDisputed()) {
            return new Checked(judgement, language, Evidence.ofUnread(gameRight, crash));
        }
        Optional<WrongMove> wrong =
                gameRight ? Optional.empty() : WrongMove.in(game, output, reading, language, crash.orElse(null));
        if (wrong.isPresent() && crash.isEmpty()) {
            judgement = judgement.with(
                    wrong.get().headline(), OutputJudge.replay(testCase.input(), game.format(), wrong.get()::explain));
        } else if (!gameRight && byOutcomes()) {
            judgement =
                    judgement.with("it does not state just the outcomes that are due; " + judgement.message(), null);
        }
        boolean passed = judgement.passed() && crash.isEmpty();
        Evidence.Sample sample = played.isSmall() && output.length() <= LONGEST_EXAMINED
                ? sample(language, passed ? null : output)
                : null;
        boolean movesRight = gameRight || reading.endsInOwnWords(game.lines(), output);
        return new Checked(
                judgement,
                language,
                new Evidence(gameRight, movesRight, wrong.isPresent(), crash.orElse(null), sample));
    }

    /** It holds on to the case alone, and not to this run. */
    private Evidence.Sample sample(Language language, @Nullable String failedOutput) {
        PreparedTestCase prepared = testCase;
        return new Evidence.Sample(
                prepared.input() instanceof GeneratedCase
                        ? ""
                        : prepared.input().name(),
                () -> Uncheck.get(prepared::game),
                language,
                prepared.checker(),
                failedOutput == null ? null : new PackedText(failedOutput));
    }

    /** An output with the answer's own bytes is right under every rule, and need not be loaded. With a format, a replay explains a difference. */
    private Judgement compareText(Bytes answer, @Nullable Format explaining) throws IOException {
        try {
            return run.output().isSameAs(answer) || isTheAnswerFile()
                    ? Judgement.ACCEPTED
                    : HeapAllowance.load(run.output(), printed -> {
                        byte[] output = inUtf8(printed);
                        try (InputStream right = answer.open()) {
                            return OutputJudge.ofSubmission(
                                    testCase.checker().check(right, output), output, testCase.input(), explaining);
                        }
                    });
        } finally {
            answer.discard();
        }
    }

    /** A teacher's own words may have accents, which a C program prints in whatever encoding its source was saved in. */
    private byte[] inUtf8(byte[] output) {
        Format format = testCase.format();
        return format == null || format.isStandard() || testCase.checker().rule() == ComparingRule.EXACT
                ? output
                : Text.decode(output).getBytes(UTF_8);
    }

    /** The answer is that file decoded, which changes one with a byte-order mark or in Latin-1. */
    private boolean isTheAnswerFile() throws IOException {
        AnswerFile file = testCase.answerFile();
        return file != null && file.isSameAs(run.output());
    }

    /** Where the answer file disagrees with the referee, it is the file's outcomes that count, if it has no other text. */
    private boolean agreesWithTheKey(Reading reading, Format format) throws IOException {
        String text = Text.decode(usable.answer().readAll());
        Reading key = Reading.of(format, text);
        return key.pieces().stream()
                        .allMatch(piece -> piece.statement() != null
                                || text.substring(piece.start(), piece.end()).isBlank())
                && reading.outcomes().equals(key.outcomes());
    }

    private boolean byOutcomes() {
        return testCase.checker().rule() == ComparingRule.GAME;
    }

    /** Whether the verdict or the score rests on what the output is read to say. */
    private boolean outcomesCount() {
        return (byOutcomes() && run.succeeded()) || (testCase.partialCredit() > 0 && !isFlood());
    }

    /** A score may need any output read. A diagnosis must cost little, and what a loop prints without end tells nothing. */
    private boolean isWorthReading(Played played) {
        return outcomesCount()
                || (played.isSmall()
                        && !isFlood()
                        && run.output().size() <= LONGEST_EXAMINED
                        && HeapAllowance.hasRoom(roomToRead()));
    }

    private long roomToRead() {
        return Math.max(run.output().size(), usable.answer().size()) * HeapAllowance.TO_READ;
    }

    private boolean isFlood() {
        return (run.end() != RunResult.End.EXITED
                        && run.output().size() > 2 * usable.answer().size() + OPENING_BYTES)
                || run.end() == RunResult.End.TOO_MUCH_OUTPUT;
    }

    private Language languageOfTheOutput(Format format) throws IOException {
        try (InputStream in = run.output().open()) {
            return format.languageOf(new String(in.readNBytes(OPENING_BYTES), ISO_8859_1));
        }
    }

    private Bytes answerIn(Format format, Language language) throws IOException {
        try (InputStream input = usable.input().open();
                Spool answer = new Spool()) {
            CaseReader reader = new CaseReader(Input.stored(input), List.of(format));
            GameState boards = new GameState(reader.setup());
            GameStepper stepper = format.stepper(language);
            for (Iterator<Turn> turns = reader.turns().iterator(); turns.hasNext() && !stepper.isOver(); ) {
                stepper.step(turns.next(), boards::play);
                answer.write(stepper.takeText().getBytes(UTF_8));
            }
            return answer.take();
        } catch (BadInputException e) {
            throw new IllegalStateException("a case that was played before cannot be played again", e);
        }
    }
}
