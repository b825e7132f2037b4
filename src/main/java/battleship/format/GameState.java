package battleship.format;

import battleship.rules.Board;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.util.ArrayList;
import java.util.List;

/** The real rules for one game, in three steps. A known mistake overrides the step that it gets wrong. */
public class GameState {

    /** A mistaken program has reached a state in which its output depends on how it was written. */
    public static final class Undefined extends RuntimeException {

        public Undefined() {
            super(null, null, false, false);
        }
    }

    private final List<Board> boards = new ArrayList<>();

    public GameState(Setup setup) {
        while (boards.size() < setup.boards()) {
            boards.add(new Board(setup));
        }
    }

    /** The move as the program understands it. */
    public Move read(Move move) {
        return move;
    }

    public Outcome play(Move move) {
        return move instanceof Move.Place place
                ? board(move).place(place.ship())
                : board(move).fire(((Move.Fire) move).target());
    }

    /** The whole answer as the program prints it. */
    public String print(String answer) {
        return answer;
    }

    public final Board board(Move move) {
        return board(move.board());
    }

    public final Board board(int number) {
        return boards.get(number);
    }
}
