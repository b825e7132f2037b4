package battleship.format.sonar;

import battleship.format.Explainer;
import battleship.format.Grid;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Ship;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
        if (moment.line() == 0) {
            return "the board is drawn after the tenth ship, under two spaces and the column numbers";
        }
        return moment.line() > Grid.SIZE ? "a blank line follows the board" : row(moment.line() - 1, moment.board());
    }

    @Override
    public String rowName(int row) {
        return Character.toString('a' + row);
    }

    private String row(int row, Board board) {
        String cells = IntStream.range(0, Grid.SIZE)
                .mapToObj(column -> new Cell(row, column))
                .filter(cell -> board.at(cell) != Board.Content.WATER)
                .map(Grid::lowerName)
                .collect(Collectors.joining(", "));
        return "with all ten ships placed, row " + rowName(row)
                + (cells.isEmpty() ? " has none" : " has ships on " + cells);
    }
}
