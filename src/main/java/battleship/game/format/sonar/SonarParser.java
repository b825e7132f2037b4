package battleship.game.format.sonar;

import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Grid;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Token;
import battleship.game.parsing.Tokens;
import battleship.game.parsing.Turn;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A placement for each ship, {@code CELL LENGTH h|v}, then shots. */
final class SonarParser implements MoveParser {

    private static final String ORIENTATION = "the ship's orientation, h or v";

    private final Tokens tokens;
    private final Setup setup;
    private final int ships;
    private final int shortest;
    private final int longest;
    private final String expectedShips;
    private final String expectedLength;
    private int placed;

    SonarParser(Tokens tokens, Setup setup, List<Integer> lengths) {
        this.tokens = tokens;
        this.setup = setup;
        this.ships = lengths.size();
        this.shortest = Collections.min(lengths);
        this.longest = Collections.max(lengths);
        this.expectedShips = ships + (ships == 1 ? " ship" : " ships");
        this.expectedLength =
                (shortest == longest ? "the length " + longest : "a length from " + shortest + " to " + longest)
                        + (ships == 1 ? "" : " for each of " + expectedShips);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public @Nullable Turn next() throws BadInputException {
        return placed < ships ? placement() : Grid.shot(tokens, setup.size());
    }

    private Turn placement() throws BadInputException {
        placed++;
        Token start = tokens.next(expectedShips);
        Cell bow = Grid.cell(start, setup.size());
        int length = tokens.next(expectedLength).number(expectedLength, shortest, longest);
        Ship ship = new Ship(bow, length, tokens.next(ORIENTATION).orientation(ORIENTATION));
        return new Turn(new Move.Place(0, ship), start.line());
    }

    @Override
    public Optional<String> request() {
        return Optional.of(
                placed == ships
                        ? Grid.shotRequest(setup.size())
                        : "where ship " + (placed + 1) + " of " + ships
                                + " starts, its length, and h or v, in the form 'a1 " + longest + " h'");
    }
}
