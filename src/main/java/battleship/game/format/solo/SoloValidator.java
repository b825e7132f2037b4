package battleship.game.format.solo;

import battleship.game.format.Exercise;
import battleship.game.format.InputValidator;
import battleship.game.format.Violation;
import battleship.game.parsing.Grid;
import battleship.game.play.GameState;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.io.message.Messages;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** What the statement promises of a case. */
record SoloValidator(Exercise exercise) implements InputValidator {

    @Override
    public void validate(Setup setup, Iterator<Move> moves, Consumer<Violation> violations) {
        GameState rules = new GameState(setup);
        List<String> afloat = new ArrayList<>();
        int ships = 0;
        int shots = 0;
        boolean over = false;
        int last = -1;
        while (moves.hasNext()) {
            Move move = moves.next();
            int i = ++last;
            Outcome outcome = rules.play(move);
            if (over) {
                violations.accept(Violation.open(i, "input goes on after the last ship is sunk"));
                break;
            }
            if (move instanceof Move.Fire fire) {
                if (++shots == exercise.boardCells() + 1) {
                    violations.accept(Violation.forbidden(
                            i, "this is shot " + shots + "; the statement allows " + exercise.boardCells()));
                }
                if (outcome instanceof Outcome.Hit hit) {
                    over = hit.fleetIsSunk() && afloat.size() == ships;
                    if (hit.repeated()) {
                        violations.accept(Violation.open(i, Grid.upperName(fire.target()) + " was hit before"));
                    }
                }
            } else if (outcome instanceof Outcome.Placed) {
                Ship ship = ((Move.Place) move).ship();
                String name = exercise.nameOf(ships++);
                for (int other = 0; other < afloat.size() && !exercise.shipsMayTouch(); other++) {
                    if (ship.distanceTo(rules.board(0).fleet().get(other)) == 1) {
                        violations.accept(Violation.forbidden(i, "the " + name + " touches the " + afloat.get(other)));
                    }
                }
                afloat.add(name);
            } else {
                String ship = "the " + exercise.nameOf(ships++);
                violations.accept(Violation.forbidden(
                        i,
                        outcome instanceof Outcome.Overlap overlap
                                ? ship + " overlaps the " + afloat.get(overlap.ship()) + " at "
                                        + Grid.upperName(overlap.cell())
                                : ship + " runs off the board"));
            }
        }

        if (ships < exercise.fleet().size()) {
            violations.accept(Violation.forbidden(
                    last,
                    "the fleet has " + Messages.count(ships, "ship") + ", not "
                            + exercise.fleet().size()));
        } else if (shots < exercise.shipCells()) {
            violations.accept(Violation.forbidden(
                    last,
                    "the case has " + Messages.count(shots, "shot") + "; the statement promises at least "
                            + exercise.shipCells()));
        }
        if (!over && afloat.size() == exercise.fleet().size()) {
            violations.accept(Violation.open(last, "the input ends with ships afloat"));
        }
    }
}
