package battleship.format.sonar;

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

/** Ten placements, {@code CELL LENGTH h|v}, then shots. */
final class SonarParser implements MoveParser {

    static final Setup SETUP = new Setup(1, Grid.SIZE, true);
    private static final String SHIP = "ten ships";
    private static final String LENGTH = "a length from 2 to 5 for each of ten ships";
    private static final String ORIENTATION = "the ship's orientation, h or v";

    private final Tokens tokens;
    private int placed;

    SonarParser(Tokens tokens) {
        this.tokens = tokens;
    }

    @Override
    public Setup setup() {
        return SETUP;
    }

    @Override
    public @Nullable Turn next() throws BadInputException {
        return placed < Sonar.SHIPS ? placement() : Grid.shot(tokens);
    }

    private Turn placement() throws BadInputException {
        placed++;
        Token start = tokens.next(SHIP);
        Cell bow = Grid.cell(start);
        int length = tokens.next(LENGTH).number(LENGTH, 2, 5);
        Ship ship = new Ship(bow, length, tokens.next(ORIENTATION).orientation(ORIENTATION));
        return new Turn(new Move.Place(0, ship), start.line());
    }
}
