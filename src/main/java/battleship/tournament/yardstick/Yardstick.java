package battleship.tournament.yardstick;

import battleship.engine.runtime.Actors;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Knowledge;
import battleship.tournament.board.Positions;
import battleship.tournament.play.PlayedGame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A built-in bot, from the weakest to the best. */
public enum Yardstick {
    /** At random, with no repeats. */
    RANDOM,
    /** At random, and then the four neighbours of every hit. */
    HUNT,
    /** The same, searching one colour of a chessboard first. */
    PARITY,
    /** The cell that most positions of the ships cover. */
    DENSITY;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Plays a game on the actors, and waits for it. */
    public PlayedGame play(List<Ship> fleet, Positions positions, Random random, Actors actors) throws IOException {
        GameRules rules = positions.rules();
        StrategyPlayer player = new StrategyPlayer(strategy(positions, random), fleet, rules);
        Actors.await(actors.play(new Setup(1, rules.size()), player));
        return PlayedGame.of(fleet, player.shots(), null);
    }

    private Strategy strategy(Positions positions, Random random) {
        GameRules rules = positions.rules();
        List<Integer> order =
                IntStream.range(0, rules.cells()).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(order, random);
        if (this == PARITY) {
            order.sort(Comparator.comparingInt(cell -> (cell / rules.size() + cell % rules.size()) % 2));
        }
        return this == DENSITY
                ? new Density(new Knowledge(positions), order)
                : new Hunter(rules, order, this != RANDOM);
    }
}
