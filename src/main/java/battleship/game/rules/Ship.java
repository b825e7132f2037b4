package battleship.game.rules;

import java.util.List;
import java.util.stream.IntStream;

/** A straight line of cells that starts at its top or left end, the bow. */
public record Ship(Cell bow, int length, Orientation orientation) {

    public boolean isHorizontal() {
        return orientation == Orientation.HORIZONTAL;
    }

    /** The cell that lies {@code offset} cells from the bow. */
    public Cell cell(int offset) {
        return isHorizontal() ? new Cell(bow.row(), bow.column() + offset) : new Cell(bow.row() + offset, bow.column());
    }

    public List<Cell> cells() {
        return IntStream.range(0, length).mapToObj(this::cell).toList();
    }

    /** The ship with the same bow that runs the other way. */
    public Ship turned() {
        return new Ship(bow, length, isHorizontal() ? Orientation.VERTICAL : Orientation.HORIZONTAL);
    }

    public Ship movedTo(Cell otherBow) {
        return new Ship(otherBow, length, orientation);
    }

    public Cell stern() {
        return cell(length - 1);
    }

    public boolean fitsOn(int boardSize) {
        return length > 0 && length <= boardSize && bow.isOn(boardSize) && stern().isOn(boardSize);
    }

    public boolean covers(Cell cell) {
        int down = cell.row() - bow.row();
        int right = cell.column() - bow.column();
        return isHorizontal() ? down == 0 && right >= 0 && right < length : right == 0 && down >= 0 && down < length;
    }

    /** This ship's cell that is closest to the target. */
    public Cell nearestTo(Cell target) {
        int along = isHorizontal() ? target.column() - bow.column() : target.row() - bow.row();
        return cell(Math.max(0, Math.min(length - 1, along)));
    }

    /** The steps between this ship's and the other's nearest cells: 0 if they overlap, 1 if they touch. */
    public int distanceTo(Ship other) {
        Cell nearest = nearestTo(other.bow());
        return nearest.distanceTo(other.nearestTo(nearest));
    }
}
