package battleship.format;

import battleship.rules.Board;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.util.ArrayList;
import java.util.List;

/** The boards of one game, played on directly. */
public final class GameState {
    private final List<Board> boards = new ArrayList<>();

    public GameState(Setup setup) {
        while (boards.size() < setup.boards()) {
            boards.add(Board.of(setup));
        }
    }

    public Outcome play(Move move) {
        return move instanceof Move.Place place
                ? board(move).place(place.ship())
                : board(move).fire(((Move.Fire) move).target());
    }

    public Board board(Move move) {
        return board(move.board());
    }

    public Board board(int number) {
        return boards.get(number);
    }
}
