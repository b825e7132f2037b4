package battleship.format.solo;

import battleship.format.BadInputException;
import battleship.format.Grid;
import battleship.format.MoveParser;
import battleship.format.Token;
import battleship.format.Tokens;
import battleship.format.Turn;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Setup;
import battleship.rules.Ship;
import org.jspecify.annotations.Nullable;

/** Five placements, {@code CELL horizontal|vertical}, then shots. */
final class SoloParser implements MoveParser {

    static final Setup SETUP = new Setup(1, Grid.SIZE, false);

    private final Tokens tokens;
    private int placed;

    SoloParser(Tokens tokens) {
        this.tokens = tokens;
    }

    @Override
    public Setup setup() {
        return SETUP;
    }

    @Override
    public @Nullable Turn next() throws BadInputException {
        return placed < ShipType.FLEET.size() ? placement(ShipType.FLEET.get(placed++)) : Grid.shot(tokens);
    }

    private Turn placement(ShipType type) throws BadInputException {
        Token start = tokens.next(type.expectedCell());
        Cell bow = Grid.cell(start);
        String orientation = type.expectedOrientation();
        Ship ship = new Ship(bow, type.length(), tokens.next(orientation).orientation(orientation));
        return new Turn(new Move.Place(0, ship), start.line());
    }
}
