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

    private final Tokens fields;
    private int placed;

    SoloParser(Tokens fields) {
        this.fields = fields;
    }

    @Override
    public Setup setup() {
        return SETUP;
    }

    @Override
    public @Nullable Turn next() throws BadInputException {
        return placed < ShipType.FLEET.size() ? placement(ShipType.FLEET.get(placed++)) : Grid.shot(fields);
    }

    private Turn placement(ShipType vessel) throws BadInputException {
        Token start = fields.next(vessel.expectedCell());
        Cell bow = Grid.cell(start);
        String orientation = vessel.expectedOrientation();
        Ship ship = new Ship(bow, vessel.length(), fields.next(orientation).orientation(orientation));
        return new Turn(new Move.Place(0, ship), start.line());
    }
}
