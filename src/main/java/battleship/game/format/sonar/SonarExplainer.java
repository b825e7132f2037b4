package battleship.game.format.sonar;

import battleship.game.format.Explainer;
import battleship.game.parsing.Grid;
import battleship.game.rules.Board;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;

final class SonarExplainer implements Explainer {

    @Override
    public String reason(Moment moment) {
        if (moment.outcome() instanceof Outcome.Echo echo) {
            boolean wasHit = moment.board().at(echo.nearest()) == Board.Content.HIT;
            return "the nearest ship cell is " + Grid.lowerName(echo.nearest()) + ", " + echo.distance() + " away"
                    + (wasHit ? "; it was hit, but still counts" : "");
        }
        if (moment.outcome() instanceof Outcome.Hit hit && moment.move() instanceof Move.Fire fire) {
            Ship ship = moment.board().fleet().get(hit.ship());
            return Grid.lowerName(fire.target()) + " is on the ship from " + Grid.lowerName(ship.bow()) + " to "
                    + Grid.lowerName(ship.stern());
        }
        return "the board is drawn after the last ship";
    }

    @Override
    public String rowName(int row) {
        return Character.toString('a' + row);
    }
}
