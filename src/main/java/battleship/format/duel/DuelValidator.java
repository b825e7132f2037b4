package battleship.format.duel;

import battleship.format.GameRecord;
import battleship.format.GameState;
import battleship.format.InputValidator;
import battleship.format.Violation;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the openjudges statement leaves unsaid. All that it forbids is bad input already. */
final class DuelValidator implements InputValidator {

    @Override
    public List<Violation> validate(GameRecord game) {
        List<Violation> violations = new ArrayList<>();
        GameState rules = new GameState(game.setup());
        List<Set<Cell>> attacked = List.of(new HashSet<>(), new HashSet<>());
        boolean won = false;
        for (int i = 0; i < game.moves().size(); i++) {
            Move move = game.moves().get(i);
            Outcome outcome = rules.play(move);
            Board board = rules.board(move);
            Optional<String> open;
            if (move instanceof Move.Fire fire) {
                open = inAttack(fire.target(), outcome, board);
                attacked.get(move.board()).add(fire.target());
            } else {
                open = inPlacement(((Move.Place) move).ship(), outcome, board, attacked.get(move.board()));
            }
            if (won || open.isPresent()) {
                violations.add(Violation.open(i, open.orElse("a command follows a win")));
            }
            won |= outcome instanceof Outcome.Hit hit && hit.fleetIsSunk();
        }
        return violations;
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

    private static Optional<String> inPlacement(Ship ship, Outcome outcome, Board board, Set<Cell> attacked) {
        if (ship.length() < 1) {
            return Optional.of("the ship's length is " + ship.length());
        }
        if (attacked.isEmpty() || outcome instanceof Outcome.DoesNotFit) {
            return Optional.empty();
        }
        return ship.cells().stream()
                .filter(cell -> attacked.contains(cell)
                        && (outcome instanceof Outcome.Placed || board.at(cell) == Board.Content.HIT))
                .findFirst()
                .map(cell ->
                        "the ship lies over a cell that was " + (outcome instanceof Outcome.Placed ? "missed" : "hit"));
    }
}
