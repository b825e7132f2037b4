package battleship.tournament;

import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.RunJudge;
import battleship.program.scheduler.RunOutcome;
import battleship.tournament.play.Forfeit;
import battleship.tournament.play.PlayedGame;
import battleship.tournament.play.Round;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What came of a bot's round.
 *
 * @param unjudged why the round says nothing of the bot, and has no games; mostly null
 */
record RoundResult(List<PlayedGame> games, @Nullable Judgement unjudged) {
    static RoundResult of(List<PlayedGame> games) {
        return new RoundResult(games, null);
    }

    static RoundResult without(Judgement reason) {
        return new RoundResult(List.of(), reason);
    }

    static RoundResult forfeited(int games, Forfeit forfeit) {
        return of(Collections.nCopies(games, PlayedGame.unplayed(forfeit)));
    }

    /** A forfeit that may be the machine's doing is none. */
    static RoundResult of(RunOutcome outcome) throws IOException {
        if (!(outcome instanceof RunOutcome.Ran ran)) {
            return without(RunJudge.ofNoRun(outcome));
        }
        List<PlayedGame> games = Round.gamesOf(ran.result());
        return games.stream()
                .flatMap(game -> Stream.ofNullable(game.forfeit()))
                .findFirst()
                .flatMap(forfeit -> RunJudge.ofDoubtfulFailure(ran, forfeit.log()))
                .map(RoundResult::without)
                .orElse(of(games));
    }
}
