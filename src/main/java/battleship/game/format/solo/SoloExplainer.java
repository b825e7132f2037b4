package battleship.game.format.solo;

import battleship.game.format.Exercise;
import battleship.game.format.Explainer;
import battleship.game.parsing.Grid;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.io.message.Messages;

record SoloExplainer(Exercise exercise) implements Explainer {

    @Override
    public String reason(Moment moment) {
        if (!(moment.move() instanceof Move.Fire fire)) {
            int next = moment.line() < 0 ? 0 : moment.board().fleet().size();
            return "the " + exercise.nameOf(next) + " is placed " + (next == 0 ? "first" : "next")
                    + ", and its prompt is a line of its own";
        }
        String cell = Grid.upperName(fire.target());
        if (!(moment.outcome() instanceof Outcome.Hit hit)) {
            return "no ship lies on " + cell;
        }
        String ship = "the " + exercise.nameOf(hit.ship());
        if (moment.line() > 0) {
            return ship + " was the last ship afloat";
        }
        if (hit.repeated()) {
            return cell + " was hit before, so it does no new damage; " + ship
                    + (hit.shipIsSunk() ? " is sunk" : " is still afloat");
        }
        return hit.shipIsSunk()
                ? cell + " is " + ship + "'s last intact cell"
                : cell + " is on " + ship + ", which has " + Messages.count(hit.intactInShip(), "intact cell")
                        + " left";
    }

    @Override
    public String rowName(int row) {
        return Character.toString('A' + row);
    }
}
