package battleship.tournament;

import battleship.game.rules.Ship;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Positions;
import battleship.tournament.board.RandomFleets;
import battleship.tournament.board.Seed;
import battleship.tournament.play.Round;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a tournament plays.
 *
 * @param games for each bot, and head to head for each pair
 * @param mostTimeOuts after so many games of a round have timed out, the others are forfeited unplayed
 */
public record TournamentPlan(Positions positions, Seed seed, int games, boolean headToHead, int mostTimeOuts) {
    public static final int MOST_GAMES = 100_000;

    /** It is fixed, so that a bot with a memory plays the same however the rounds are shared out. */
    static final int GAMES_A_ROUND = 100;

    public GameRules rules() {
        return positions.rules();
    }

    int rounds() {
        return (games + GAMES_A_ROUND - 1) / GAMES_A_ROUND;
    }

    /** Games are numbered from 1, and rounds from 0. */
    int firstGameOf(int round) {
        return round * GAMES_A_ROUND + 1;
    }

    int gamesIn(int round) {
        return Math.min(GAMES_A_ROUND, games - round * GAMES_A_ROUND);
    }

    /** Those that every bot shoots at. */
    List<List<Ship>> fleetsOf(int round) {
        return IntStream.range(0, gamesIn(round))
                .mapToObj(game -> fleet("fleet", firstGameOf(round) + game))
                .toList();
    }

    List<Ship> fleet(String use, int number) {
        return new RandomFleets(positions).draw(seed.randomFor(use, number));
    }

    Round.Conditions conditionsOf(String use, int round) {
        return new Round.Conditions(seed.digestFor(use, round), rules(), mostTimeOuts);
    }
}
