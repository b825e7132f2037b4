package battleship.game.format.duel;

import battleship.game.format.InputValidator;
import battleship.game.format.Violation;
import battleship.game.play.GameState;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What the openjudges statement leaves unsaid. All that it forbids is bad input already. */
final class DuelValidator implements InputValidator {

    @Override
    public void validate(Setup setup, Iterator<Move> moves, Consumer<Violation> violations) {
        GameState rules = new GameState(setup);
        List<BitSet> attacked = List.of(new BitSet(), new BitSet());
        boolean won = false;
        for (int i = 0; moves.hasNext(); i++) {
            Move move = moves.next();
            Outcome outcome = rules.play(move);
            Board board = rules.board(move);
            Optional<String> open;
            if (move instanceof Move.Fire fire) {
                open = inAttack(fire.target(), outcome, board);
                if (fire.target().isOn(board.size())) {
                    attacked.get(move.board()).set(indexOf(fire.target(), board));
                }
            } else {
                open = inPlacement(((Move.Place) move).ship(), outcome, board, attacked.get(move.board()));
            }
            if (won || open.isPresent()) {
                violations.accept(Violation.open(i, open.orElse("a command follows a win")));
            }
            won |= outcome instanceof Outcome.Hit hit && hit.fleetIsSunk();
        }
    }

    private static Optional<String> inAttack(Cell target, Outcome outcome, Board board) {
        if (!target.isOn(board.size())) {
            return Optional.of("the attack is off the board");
        }
        if (board.fleet().isEmpty()) {
            return Optional.of("the attacked player has no ships");
        }
        return outcome instanceof Outcome.Hit hit && hit.repeated()
                ? Optional.of("this cell was hit before")
                : Optional.empty();
    }

    private static Optional<String> inPlacement(Ship ship, Outcome outcome, Board board, BitSet attacked) {
        if (ship.length() < 1) {
            return Optional.of("the ship's length is " + ship.length());
        }
        if (attacked.isEmpty() || outcome instanceof Outcome.DoesNotFit) {
            return Optional.empty();
        }
        return ship.cells().stream()
                .filter(cell -> cell.isOn(board.size())
                        && attacked.get(indexOf(cell, board))
                        && (outcome instanceof Outcome.Placed || board.at(cell) == Board.Content.HIT))
                .findFirst()
                .map(cell ->
                        "the ship lies over a cell that was " + (outcome instanceof Outcome.Placed ? "missed" : "hit"));
    }

    private static int indexOf(Cell cell, Board board) {
        return cell.row() * board.size() + cell.column();
    }
}
