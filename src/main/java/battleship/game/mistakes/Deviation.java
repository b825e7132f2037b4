package battleship.game.mistakes;

import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.game.wording.Statement;
import java.util.List;
import java.util.function.Function;

/**
 * Where a mistaken program leaves the rules, in one game. It overrides the step that it gets wrong and takes the others as
 * they come, so that several can be in one program.
 */
public interface Deviation {
    /** A ship's cell as it is seen from a shot that missed. */
    record Sighting(Board board, Cell shot, Ship ship, Cell cell) {
        public int down() {
            return cell.row() - shot.row();
        }

        public int right() {
            return cell.column() - shot.column();
        }

        public int ring() {
            return cell.distanceTo(shot);
        }
    }

    /** The move as the program understands it, and so names it in its answer. */
    default Move read(Move move) {
        return move;
    }

    /** The move that it then plays. */
    default Move aim(Move move) {
        return move;
    }

    default Outcome place(Board board, Ship ship, Function<Ship, Outcome> usually) {
        return usually.apply(ship);
    }

    default Outcome judge(Outcome.Hit hit) {
        return hit;
    }

    default boolean overlooks(Sighting seen) {
        return false;
    }

    /** What it takes for ships beside the fleet, when it looks for the nearest. */
    default List<Ship> imaginedShips() {
        return List.of();
    }

    /** Never less than the number of the cell's ring. */
    default int measure(Sighting seen, int usually) {
        return usually;
    }

    /** What it states in place of one line. */
    default List<Statement> state(Statement statement) {
        return List.of(statement);
    }

    /** The whole answer as it prints it. */
    default String print(String answer) {
        return answer;
    }
}
