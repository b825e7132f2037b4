package battleship.grade.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.Transcript;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.finding.WrongMove;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.preparation.PreparedTestCase.Usable;
import battleship.grade.reading.Reading;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.OutputJudge;
import battleship.grade.verdict.RunJudge;
import battleship.io.text.Bytes;
import battleship.io.text.HeapAllowance;
import battleship.io.text.PackedText;
import battleship.io.text.Text;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import battleship.suite.generator.GeneratedCase;
import battleship.suite.testcase.AnswerFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Judges one run of a submission, and gathers what it shows of the program's faults. */
record SubmissionRun(PreparedTestCase testCase, Usable usable, RunResult run, Limits limits) {
    /** The longest answer to a small case is shorter. */
    private static final int LONGEST_EXAMINED = 400 << 10;

    /** Enough of an output to tell its language. */
    private static final int OPENING_BYTES = 64 << 10;

    private static final int SHOWN_BYTES = 4 << 10;

    /** The {@code language} is that of the answer that it was held to. */
    record Judged(Judgement judgement, Language language, Evidence evidence, String output) {
        /** Keeps the start of an output that did not pass. */
        static Judged of(Judgement judgement, Language language, Evidence evidence, Bytes output) throws IOException {
            try (InputStream in = output.open()) {
                String shown = judgement.passed()
                        ? ""
                        : Text.decode(in.readNBytes(SHOWN_BYTES)) + (output.size() > SHOWN_BYTES ? "..." : "");
                return new Judged(judgement, language, evidence, shown);
            }
        }
    }

    Judged judge() throws IOException {
        Format format = usable.disputed() ? null : testCase.format();
        Language language = format != null && usable.anyLanguage()
                ? format.languageOf(new String(opening(OPENING_BYTES), ISO_8859_1))
                : testCase.language();
        Optional<Crash> crash = Crash.of(run, RunJudge.exit(run.exitCode()));
        Judgement ofText = compareText(language);
        if (ofText.passed() && crash.isEmpty()) {
            return new Judged(
                    ofText,
                    language,
                    format != null && usable.small()
                            ? new Evidence(true, false, null, sample(language, null))
                            : Evidence.ofUnread(true, crash),
                    "");
        }
        if (isWorthReading()) {
            try {
                return HeapAllowance.load(
                        run.output(), roomToRead(), output -> read(Text.decode(output), ofText, language, crash));
            } catch (RuntimeException | StackOverflowError fault) {
                // A diagnosis never costs a verdict that stands without it.
                if (byOutcomes() && run.succeeded()) {
                    throw fault;
                }
            }
        }
        return judged(ofText, language, Evidence.ofUnread(ofText.passed(), crash));
    }

    private Judged read(String output, Judgement ofText, Language language, Optional<Crash> crash) throws IOException {
        GameRecord game = testCase.game();
        Reading reading = Reading.of(game.format(), output);
        boolean gameRight = ofText.passed()
                || ((usable.disputed() && byOutcomes())
                        ? agreesWithTheKey(reading, game.format())
                        : reading.agreesWith(game.lines()));
        Judgement judgement = gameRight && byOutcomes() ? Judgement.ACCEPTED : ofText;
        if (usable.disputed()) {
            return judged(judgement, language, Evidence.ofUnread(gameRight, crash));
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
        Evidence.Sample sample =
                usable.small() && output.length() <= LONGEST_EXAMINED ? sample(language, passed ? null : output) : null;
        return judged(judgement, language, new Evidence(gameRight, wrong.isPresent(), crash.orElse(null), sample));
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

    private Judged judged(Judgement ofOutput, Language language, Evidence evidence) throws IOException {
        Judgement judgement = run.succeeded()
                ? ofOutput
                : RunJudge.ofFailedRun(run, ofOutput.passed() && run.output().size() > 0, limits);
        return Judged.of(judgement, language, evidence, run.output());
    }

    /** An output with the answer's own bytes is right under every rule, and need not be loaded. */
    private Judgement compareText(Language language) throws IOException {
        Bytes answer = language == testCase.language() ? usable.answer() : answerIn(language);
        Format explaining = run.succeeded() && usable.explainable() && !isWorthReading() ? testCase.format() : null;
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

    /** A verdict may need any output read. A diagnosis must cost little, and what a loop prints without end tells nothing. */
    private boolean isWorthReading() {
        return testCase.format() != null
                && ((byOutcomes() && run.succeeded())
                        || (usable.small()
                                && !isFlood()
                                && run.output().size() <= LONGEST_EXAMINED
                                && HeapAllowance.hasRoom(roomToRead())));
    }

    private long roomToRead() {
        return Math.max(run.output().size(), usable.answer().size()) * HeapAllowance.TO_READ;
    }

    private boolean isFlood() {
        return (run.end() != RunResult.End.EXITED
                        && run.output().size() > 2 * usable.answer().size() + OPENING_BYTES)
                || run.end() == RunResult.End.TOO_MUCH_OUTPUT;
    }

    private byte[] opening(int bytes) throws IOException {
        try (InputStream in = run.output().open()) {
            return in.readNBytes(bytes);
        }
    }

    private Bytes answerIn(Language language) throws IOException {
        try (InputStream input = usable.input().open()) {
            Transcript game = Transcript.of(
                    new CaseReader(Input.stored(input), List.of(Objects.requireNonNull(testCase.format()))), language);
            game.moveLines().discard();
            return game.answer();
        } catch (BadInputException e) {
            throw new IllegalStateException("a case that was played before cannot be played again", e);
        }
    }
}
