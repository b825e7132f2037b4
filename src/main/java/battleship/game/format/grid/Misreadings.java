package battleship.game.format.grid;

import battleship.game.mistakes.Deviation;
import battleship.game.mistakes.Mistake;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import java.util.function.UnaryOperator;

/** The mistakes in reading a cell or a placement. */
public final class Misreadings {

    public static final Mistake TEN_AS_ONE = Mistake.of(
            "column-10-as-1",
            "reads only one digit of a column number, so column 10 becomes column 1",
            reading(move -> inShots(Misreadings::firstDigit, inShips(Misreadings::firstDigit, move))),
            reading(move -> inShots(Misreadings::firstDigit, move)),
            reading(move -> inShips(Misreadings::firstDigit, move)),
            echoingShots(Misreadings::firstDigit, Misreadings::firstDigit),
            echoingShots(UnaryOperator.identity(), Misreadings::firstDigit));

    public static final Mistake SWAPPED = Mistake.of(
            "swapped-directions",
            "mixes up rows and columns, or horizontal and vertical",
            reading(Misreadings::turned),
            echoingShots(Cell::transposed, Cell::transposed),
            echoingShots(UnaryOperator.identity(), Cell::transposed));

    private Misreadings() {}

    private static Cell firstDigit(Cell cell) {
        int number = cell.column() + 1;
        return number < 10 ? cell : new Cell(cell.row(), number / 10 - 1);
    }

    /** Misreads cells, but names a shot as the input did. */
    public static Mistake.Variant echoingShots(UnaryOperator<Cell> ofShips, UnaryOperator<Cell> ofShots) {
        return () -> new Deviation() {
            @Override
            public Move read(Move move) {
                return inShips(ofShips, move);
            }

            @Override
            public Move aim(Move move) {
                return inShots(ofShots, move);
            }
        };
    }

    private static Mistake.Variant reading(UnaryOperator<Move> misread) {
        return () -> new Deviation() {
            @Override
            public Move read(Move move) {
                return misread.apply(move);
            }
        };
    }

    private static Move inShips(UnaryOperator<Cell> misread, Move move) {
        return move instanceof Move.Place place
                ? new Move.Place(
                        0, place.ship().movedTo(misread.apply(place.ship().bow())))
                : move;
    }

    private static Move inShots(UnaryOperator<Cell> misread, Move move) {
        return move instanceof Move.Fire fire ? new Move.Fire(0, misread.apply(fire.target())) : move;
    }

    private static Move turned(Move move) {
        return move instanceof Move.Place place ? new Move.Place(0, place.ship().turned()) : move;
    }
}
