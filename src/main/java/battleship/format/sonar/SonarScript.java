package battleship.format.sonar;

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

/** Ten placements, {@code CELL LENGTH h|v}, then shots. */
final class SonarScript implements Script {

    static final Setup SETUP = new Setup(1, Grid.SIZE, true);
    private static final String SHIP = "ten ships";
    private static final String LENGTH = "a length from 2 to 5 for each of ten ships";
    private static final String ORIENTATION = "the ship's orientation, h or v";

    private final Fields fields;
    private int placed;

    SonarScript(Fields fields) {
        this.fields = fields;
    }

    @Override
    public Setup setup() {
        return SETUP;
    }

    @Override
    public @Nullable Turn next() throws BadInput {
        return placed < Sonar.SHIPS ? placement() : Grid.shot(fields);
    }

    private Turn placement() throws BadInput {
        placed++;
        Field start = fields.next(SHIP);
        Cell bow = Grid.cell(start);
        int length = fields.next(LENGTH).number(LENGTH, 2, 5);
        Ship ship = new Ship(bow, length, fields.next(ORIENTATION).orientation(ORIENTATION));
        return new Turn(new Move.Place(0, ship), start.line());
    }
}
