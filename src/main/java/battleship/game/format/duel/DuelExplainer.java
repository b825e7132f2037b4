package battleship.game.format.duel;

import battleship.game.format.Explainer;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.io.message.Messages;

final class DuelExplainer implements Explainer {

    @Override
    public String reason(Moment moment) {
        String owner = "player " + Players.ownerOf(moment.move().board());
        return moment.move() instanceof Move.Place place
                ? placement(place.ship(), moment.outcome(), owner, moment.board())
                : attack(((Move.Fire) moment.move()).target(), moment.outcome(), owner, moment.board());
    }

    @Override
    public String rowName(int row) {
        return Integer.toString(row);
    }

    @Override
    public String columnName(int column) {
        return Integer.toString(column);
    }

    @Override
    public String boardName(int board) {
        return "Player " + Players.ownerOf(board) + "'s board";
    }

    private static String placement(Ship ship, Outcome outcome, String owner, Board board) {
        if (outcome instanceof Outcome.Overlap overlap) {
            return owner + " already has a ship on " + name(overlap.cell());
        }
        if (outcome instanceof Outcome.Placed) {
            return (ship.length() == 1
                            ? "the cell " + name(ship.bow()) + " is"
                            : "the cells from " + name(ship.bow()) + " to " + name(ship.stern()) + " are")
                    + " on the board, and " + owner + " has no ship there";
        }
        if (ship.length() < 1 || ship.length() > board.size()) {
            return "a ship on this board has " + (board.size() == 1 ? "" : "1 to ")
                    + Messages.count(board.size(), "cell");
        }
        return ship.bow().isOn(board.size())
                ? "the ship would end on " + name(ship.stern()) + ", " + offTheBoard(board)
                : "the ship would start on " + name(ship.bow()) + ", " + offTheBoard(board);
    }

    private static String attack(Cell target, Outcome outcome, String owner, Board board) {
        if (!(outcome instanceof Outcome.Hit hit)) {
            return target.isOn(board.size())
                    ? owner + " has no ship on " + name(target)
                    : name(target) + " is " + offTheBoard(board);
        }
        if (hit.repeated()) {
            return name(target) + " was hit before, so it counts as a miss";
        }
        return hit.fleetIsSunk()
                ? name(target) + " is " + owner + "'s last intact ship cell"
                : name(target) + " is on a ship of " + owner + ", who has "
                        + Messages.count(hit.intactInFleet(), "intact cell") + " left";
    }

    private static String offTheBoard(Board board) {
        return board.size() == 1
                ? "off the board, whose only cell is (0, 0)"
                : "off the board, whose rows and columns run from 0 to " + (board.size() - 1);
    }

    private static String name(Cell cell) {
        return "(" + cell.row() + ", " + cell.column() + ")";
    }
}
