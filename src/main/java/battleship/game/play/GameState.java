package battleship.game.play;

import battleship.game.rules.Board;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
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
