package battleship.tournament.play;

import battleship.game.rules.Ship;
import battleship.io.text.PackedRecord;
import battleship.program.cache.CacheKey;
import battleship.program.process.RunResult;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.ReadyProgram;
import battleship.tournament.board.GameRules;
import java.io.IOException;
import java.util.List;
import java.util.UUID;

/** Games that one bot plays in a row, as one run of the scheduler. The run's output is the {@link Games}. */
public sealed interface Round extends Exchange {
    /**
     * What all kinds of round have.
     *
     * @param id tells it from any other round with the same fleets, in which a bot might play otherwise
     * @param mostTimeOuts after so many games that end at a limit of time, the others are forfeited unplayed
     */
    record Conditions(UUID id, GameRules rules, int mostTimeOuts) {}

    record Games(List<PlayedGame> all) {}

    Conditions conditions();

    int games();

    /** The bot shoots at each of these fleets. */
    record Shooting(Conditions conditions, List<List<Ship>> fleets) implements Round {
        @Override
        public int games() {
            return fleets.size();
        }
    }

    /** The bot places so many fleets. */
    record Placing(Conditions conditions, int games) implements Round {}

    @Override
    default RunResult runOn(ReadyProgram program) throws IOException {
        return program.talk(start -> new RoundReferee(this, program, start).play());
    }

    @Override
    default void addTo(CacheKey key) {
        key.text(this);
    }

    static List<PlayedGame> gamesOf(RunResult run) throws IOException {
        return PackedRecord.read(run.output(), Games.class).all();
    }
}
