package battleship.format.solo;

import battleship.format.BadInput;
import battleship.format.Field;
import battleship.format.Fields;
import battleship.format.Grid;
import battleship.format.Script;
import battleship.format.Turn;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Setup;
import battleship.rules.Ship;
import org.jspecify.annotations.Nullable;

/** Five placements, {@code CELL horizontal|vertical}, then shots. */
final class SoloScript implements Script {

    static final Setup SETUP = new Setup(1, Grid.SIZE, false);

    private final Fields fields;
    private int placed;

    SoloScript(Fields fields) {
        this.fields = fields;
    }

    @Override
    public Setup setup() {
        return SETUP;
    }

    @Override
    public @Nullable Turn next() throws BadInput {
        return placed < Vessel.FLEET.size() ? placement(Vessel.FLEET.get(placed++)) : Grid.shot(fields);
    }

    private Turn placement(Vessel vessel) throws BadInput {
        Field start = fields.next(vessel.expectedCell());
        Cell bow = Grid.cell(start);
        String orientation = vessel.expectedOrientation();
        Ship ship = new Ship(bow, vessel.length(), fields.next(orientation).orientation(orientation));
        return new Turn(new Move.Place(0, ship), start.line());
    }
}
