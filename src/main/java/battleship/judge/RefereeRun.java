package battleship.judge;

import battleship.checker.AnswerText;
import battleship.checker.Checker;
import battleship.checker.Comparison;
import battleship.checker.Mismatch;
import battleship.engine.Blocking;
import battleship.engine.PlayableCase;
import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.ComparingRule;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.OutputChunk;
import battleship.io.Bytes;
import battleship.io.MachineException;
import battleship.io.Text;
import battleship.io.UserException;
import battleship.reading.Reading;
import battleship.testcase.AnswerFile;
import battleship.testcase.CaseSource;
import battleship.testcase.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The referee's run on one case. Its output is checked as it comes, a chunk at a time. */
final class RefereeRun implements PlayableCase {
    private final Referee referee;
    private final InputFile input;

    private final CaseSource source;
    private final List<String> warnings = new ArrayList<>(0);
    private @Nullable AnswerFile answerFile;
    private @Nullable InputStream answerBytes;
    private @Nullable AnswerText answer;
    private @Nullable Comparison comparison;
    private @Nullable IOException unreadableAnswer;
    private @Nullable Format format;
    private boolean byOutcomes;
    private Language language = Language.EN;

    RefereeRun(Referee referee, InputFile input) {
        this.referee = referee;
        this.input = input;

        this.source = CaseSource.stored(input);
    }

    @Override
    public OpenedCase open() throws BadInputException, UserException {
        answerFile = referee.answers().answerFor(input).orElse(null);
        CaseReader reader = source.read(input.formats());
        format = reader.format();
        String answerOpening = answerFile == null
                ? ""
                : openAnswer(answerFile, referee.checkers().forCase(input, answerFile, format));
        language = referee.language() != null ? referee.language() : format.languageOf(answerOpening);
        format.warningFor(language).ifPresent(referee.warnOnce());
        return new OpenedCase(reader, language);
    }

    @Override
    public CompletionStage<?> write(OutputChunk chunk) {
        return CompletableFuture.runAsync(() -> check(chunk), referee.engine().blocking());
    }

    /** A check that has nothing left to read stays on the game's thread, since changing threads costs more than it does. */
    CompletionStage<Result> finish(OutputChunk last) {
        return answer != null && answer.isAllRead() && !referee.explains() && !byOutcomes
                ? CompletableFuture.completedFuture(judge(last))
                : Blocking.call(() -> judge(last), referee.engine().blocking());
    }

    private Result judge(OutputChunk last) {
        try (source) {
            check(last);
            Judgement judgement = OutputJudge.ofEnding(last.ending(), input).orElseGet(this::judgeOutput);
            return new Result(input, answerFile, format, language, judgement, warnings, null);
        } finally {
            IOUtils.closeQuietly(answerBytes);
        }
    }

    private String openAnswer(AnswerFile file, Checker checker) {
        try {
            answerBytes = file.open();
            answer = new AnswerText(Text.reader(answerBytes));
            comparison = checker.startOn(answer);
            byOutcomes = checker.rule() == ComparingRule.GAME;
            return answer.opening();
        } catch (IOException e) {
            unreadableAnswer = e;
            return "";
        }
    }

    private void check(OutputChunk chunk) {
        chunk.warnings().forEach(warning -> warnings.add(warning.asWarning().in(input.shown())));
        try {
            if (comparison != null && unreadableAnswer == null) {
                comparison.accept(chunk.text());
            }
        } catch (IOException e) {
            unreadableAnswer = e;
        }
    }

    private Judgement judgeOutput() {
        if (answerFile == null) {
            return new Judgement(
                    Verdict.NO_EXPECTED,
                    input.shown() + ": no expected file; looked for "
                            + referee.answers().lookedFor(input));
        }
        try {
            if (unreadableAnswer != null) {
                throw unreadableAnswer;
            }
            Optional<Mismatch> mismatch = Objects.requireNonNull(comparison).finish("");
            if (mismatch.isPresent() && byOutcomes && statesTheOutcomes(answerFile)) {
                return Judgement.ACCEPTED;
            }
            return OutputJudge.ofReferee(mismatch, answerFile, input, referee.explains() ? format : null);
        } catch (MachineException e) {
            return new Judgement(Verdict.JE, answerFile.shown() + ": " + e.getMessage());
        } catch (IOException e) {
            return new Judgement(
                    Verdict.BAD_INPUT,
                    UserException.cannotRead(answerFile.shown(), e).getMessage());
        }
    }

    private boolean statesTheOutcomes(AnswerFile file) throws IOException {
        Bytes key = Text.cleaned(file::open);
        try (CaseSource again = CaseSource.stored(input)) {
            return HeapAllowance.load(key, key.size() * HeapAllowance.TO_READ, text -> {
                try {
                    GameRecord game = GameRecord.of(again.read(input.formats()));
                    return Reading.of(game.format(), Text.decode(text)).agreesWith(game.lines());
                } catch (BadInputException changedSinceItWasPlayed) {
                    return false;
                }
            });
        } finally {
            key.discard();
        }
    }
}
