package battleship.grade.referee;

import battleship.engine.player.PlayableCase;
import battleship.engine.threads.Blocking;
import battleship.game.exercise.ComparingRule;
import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.play.Ending;
import battleship.game.play.OutputChunk;
import battleship.game.wording.Language;
import battleship.grade.reading.Reading;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.OutputJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.error.Faults;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.text.Bytes;
import battleship.io.text.CleanText;
import battleship.io.text.HeapAllowance;
import battleship.io.text.Text;
import battleship.suite.checker.AnswerText;
import battleship.suite.checker.Checker;
import battleship.suite.checker.Comparison;
import battleship.suite.checker.Mismatch;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.CaseSource;
import battleship.suite.testcase.InputFile;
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
    private final boolean records;
    private final List<String> warnings = new ArrayList<>(0);
    private @Nullable AnswerFile answerFile;
    private @Nullable InputStream answerBytes;
    private @Nullable AnswerText answer;
    private @Nullable Comparison comparison;
    private @Nullable IOException unreadableAnswer;
    private @Nullable Format format;
    private @Nullable GameRecorder recorder;
    private List<Turn> played = List.of();
    private boolean byOutcomes;
    private Language language = Language.EN;

    RefereeRun(Referee referee, InputFile input, boolean records) {
        this.referee = referee;
        this.records = records;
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
        recorder = records ? new GameRecorder(format, reader.setup()) : null;
        return new OpenedCase(reader, language);
    }

    @Override
    public void onPlayed(List<Turn> turns) {
        played = turns;
    }

    @Override
    public CompletionStage<?> write(OutputChunk chunk) {
        return Blocking.call(
                () -> {
                    check(chunk);
                    record(chunk);
                    return chunk;
                },
                referee.engine().blocking());
    }

    /** A check that has nothing left to read stays on the game's thread, since changing threads costs more than it does. */
    CompletionStage<Result> finish(OutputChunk last) {
        return answer != null && answer.isAllRead() && !referee.explains() && !byOutcomes
                ? CompletableFuture.completedFuture(judge(last))
                : Blocking.call(() -> judge(last), referee.engine().blocking());
    }

    Referee.Recorded finishRecording(OutputChunk last) {
        Result result = judge(last);
        try (GameRecorder game = recorder) {
            if (game == null || !(last.ending() instanceof Ending.Complete)) {
                return new Referee.Recorded(result, Optional.empty());
            }
            record(last);
            return new Referee.Recorded(result, Optional.of(game.take()));
        } catch (IOException e) {
            return new Referee.Recorded(
                    result.with(new Judgement(Verdict.JE, input.shown() + ": " + Faults.reason(e))), Optional.empty());
        }
    }

    private void record(OutputChunk chunk) throws IOException {
        if (recorder != null) {
            recorder.add(played, chunk.text());
        }
    }

    private Result judge(OutputChunk last) {
        try (source) {
            check(last);
            Judgement judgement = OutputJudge.ofEnding(last.ending(), input).orElseGet(this::judgeOutput);
            return new Result(input, answerFile, format, language, judgement, warnings, Result.REFEREE);
        } finally {
            IOUtils.closeQuietly(answerBytes);
        }
    }

    private String openAnswer(AnswerFile file, Checker checker) {
        try {
            answerBytes = file.open();
            answer = new AnswerText(CleanText.of(answerBytes));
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
