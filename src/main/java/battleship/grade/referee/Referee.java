package battleship.grade.referee;

import battleship.engine.runtime.Engine;
import battleship.engine.threads.Blocking;
import battleship.game.wording.Language;
import battleship.grade.pipeline.Program;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.suite.problem.CheckerSelector;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.InputFile;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The built-in program. Its run is a game in the engine, and is judged against the answer file as any program's is.
 *
 * @param language the wording to demand, or null to go by each answer file's own
 * @param explains whether a wrong answer file is worth a replay of its game
 */
public record Referee(
        Engine engine,
        AnswerFinder answers,
        CheckerSelector checkers,
        @Nullable Language language,
        boolean explains,
        Consumer<String> warnOnce)
        implements Program<InputFile> {
    @Override
    public CompletionStage<Result> run(InputFile input, BooleanSupplier wanted) {
        if (!wanted.getAsBoolean()) {
            return CompletableFuture.completedFuture(withoutOutput(input, Judgement.NOT_WANTED));
        }
        RefereeRun run = new RefereeRun(this, input, false);
        return engine.play(run).thenCompose(run::finish);
    }

    /** The result of a run, with the game as it was played if that went to its end. */
    public record Recorded(Result result, Optional<RecordedGame> game) {}

    /** Plays a case that submissions will get too. */
    public CompletionStage<Recorded> record(InputFile input) {
        RefereeRun run = new RefereeRun(this, input, true);
        return engine.play(run).thenCompose(last -> Blocking.call(() -> run.finishRecording(last), engine.blocking()));
    }

    @Override
    public Result withoutOutput(InputFile input, Judgement judgement) {
        return new Result(input, null, null, Language.EN, judgement, List.of(), Result.REFEREE);
    }
}
