package battleship.tournament;

import battleship.engine.runtime.Actors;
import battleship.tournament.board.Positions;
import battleship.tournament.board.RandomFleets;
import battleship.tournament.yardstick.Yardstick;
import java.io.IOException;
import java.util.Random;

/** Says whether {@code parity}'s mean can stand for a good bot. With ships of one cell, for example, it is close to {@code random}'s. */
public final class DefaultGoal {
    private static final int GAMES = 100;

    /** The share of {@code random}'s shots that {@code parity} must save. It saves over a third in the classic game. */
    private static final double LEAST_SAVING = 0.1;

    private DefaultGoal() {}

    /** The answer depends on the rules alone, and not on the tournament's seed. */
    public static boolean suits(Positions positions, Actors actors) throws IOException {
        return shots(Yardstick.PARITY, positions, actors)
                <= (1 - LEAST_SAVING) * shots(Yardstick.RANDOM, positions, actors);
    }

    private static long shots(Yardstick yardstick, Positions positions, Actors actors) throws IOException {
        Random random = new Random(0);
        RandomFleets fleets = new RandomFleets(positions);
        long shots = 0;
        for (int game = 0; game < GAMES; game++) {
            shots += yardstick
                    .play(fleets.draw(random), positions, random, actors)
                    .score(positions.rules());
        }
        return shots;
    }
}
