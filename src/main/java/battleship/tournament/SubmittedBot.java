package battleship.tournament;

import battleship.engine.threads.Blocking;
import battleship.engine.threads.Futures;
import battleship.game.rules.Ship;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.selection.Trial;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.Lazy;
import battleship.tournament.play.Forfeit;
import battleship.tournament.play.PlayedGame;
import battleship.tournament.play.Round;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A student's program, whose rounds go through the scheduler.
 *
 * <p>Until a new process has made a move, every game looks the same to it. So a bot that makes none in several trial games is not
 * started again, which for one that hangs would take hours.
 */
final class SubmittedBot implements Bot {
    private static final int STARTS_WITHOUT_A_MOVE = 10;
    private static final int TRIALS_TO_CHOOSE_BY = 5;

    private final SubmittedProgram program;
    private final TournamentPlan plan;
    private final Lazy<CompletableFuture<Optional<Forfeit>>> cannotShoot;
    private final Lazy<CompletableFuture<Optional<Forfeit>>> cannotPlace;

    SubmittedBot(SubmittedProgram program, TournamentPlan plan) {
        this.program = program;
        this.plan = plan;
        this.cannotShoot = new Lazy<>(
                () -> neverMoves(this::trialGame, game -> !game.shots().isEmpty()));
        this.cannotPlace = new Lazy<>(() -> neverMoves(
                trial -> new Round.Placing(plan.conditionsOf("trial fleet", trial), 1),
                game -> !game.fleet().isEmpty()));
    }

    /** The games by which one of a submission's programs is chosen: the one that forfeits least, and then shoots best. */
    static List<Trial> trials(TournamentPlan plan) {
        return IntStream.range(0, TRIALS_TO_CHOOSE_BY)
                .<Trial>mapToObj(number -> new TrialGame(plan, number))
                .toList();
    }

    private record TrialGame(TournamentPlan plan, int number) implements Trial {
        @Override
        public String noun() {
            return "trial game";
        }

        @Override
        public CompletionStage<Tried> run(SubmittedProgram program) {
            SubmittedBot bot = new SubmittedBot(program, plan);
            return bot.play(0, bot.trialGame(number)).thenApply(result -> {
                if (result.unjudged() != null) {
                    return new Tried(result.unjudged().verdict(), 0, false);
                }
                PlayedGame game = result.games().get(0);
                return new Tried(
                        game.forfeit() == null
                                ? Verdict.AC
                                : game.forfeit().cause().verdict(),
                        plan.rules().cells() - game.score(plan.rules()),
                        !game.shots().isEmpty());
            });
        }
    }

    @Override
    public CompletionStage<RoundResult> shoot(int round, String owner, List<List<Ship>> fleets) {
        return playUnless(
                cannotShoot.get(), round, new Round.Shooting(plan.conditionsOf("shots at " + owner, round), fleets));
    }

    CompletionStage<RoundResult> place(int round) {
        return playUnless(
                cannotPlace.get(), round, new Round.Placing(plan.conditionsOf("placing", round), plan.gamesIn(round)));
    }

    private CompletionStage<RoundResult> playUnless(
            CompletableFuture<Optional<Forfeit>> cannot, int number, Round round) {
        return cannot.thenCompose(forfeit -> forfeit.isPresent()
                ? CompletableFuture.completedFuture(RoundResult.forfeited(round.games(), forfeit.get()))
                : play(number, round));
    }

    /** Earlier rounds go first, so that all bots get on together. */
    private CompletionStage<RoundResult> play(int number, Round round) {
        if (program.build() instanceof SubmittedProgram.Built built) {
            return program.queue()
                    .withRank(number)
                    .run(
                            built.source(),
                            round,
                            () -> true,
                            outcome -> Blocking.call(() -> RoundResult.of(outcome), Blocking.OWN_THREAD));
        }
        Judgement unbuilt = program.buildFailure().orElseThrow();
        return CompletableFuture.completedFuture(
                unbuilt.verdict() == Verdict.CE
                        ? RoundResult.forfeited(
                                round.games(),
                                new Forfeit(
                                        Forfeit.Cause.COMPILE_ERROR,
                                        "cannot be built: " + unbuilt.message(),
                                        "",
                                        List.of(),
                                        unbuilt.log()))
                        : RoundResult.without(unbuilt));
    }

    private Round trialGame(int number) {
        return new Round.Shooting(plan.conditionsOf("trial", number), List.of(plan.fleet("trial fleet", number)));
    }

    /** The forfeit of all its games, if it has no move in any trial. Most bots need only the first. */
    private CompletableFuture<Optional<Forfeit>> neverMoves(IntFunction<Round> trial, Predicate<PlayedGame> hasMove) {
        if (plan.games() <= STARTS_WITHOUT_A_MOVE) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        IntFunction<CompletableFuture<Optional<Forfeit>>> withoutMove = number -> play(0, trial.apply(number))
                .thenApply(result -> result.games().stream()
                        .filter(game -> game.wasPlayed() && !hasMove.test(game))
                        .findFirst()
                        .map(PlayedGame::forfeit))
                .toCompletableFuture();
        return withoutMove
                .apply(0)
                .thenCompose(first -> Futures.all(IntStream.range(1, first.isEmpty() ? 1 : STARTS_WITHOUT_A_MOVE)
                                .mapToObj(withoutMove)
                                .toList())
                        .thenApply(others -> first.filter(
                                        forfeit -> others.stream().allMatch(Optional::isPresent))
                                .map(SubmittedBot::ofEveryGame)));
    }

    private static Forfeit ofEveryGame(Forfeit first) {
        return new Forfeit(
                first.cause(),
                "makes no legal move in any of " + STARTS_WITHOUT_A_MOVE + " trial games, and is not started again",
                ("In the first it " + first.what() + ". " + first.detail()).strip(),
                first.dialogue(),
                first.log());
    }
}
