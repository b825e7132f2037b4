package battleship.game.rules;

/** A place on a board or off it, counted from 0 at the top left. */
public record Cell(int row, int column) {

    /** The number of steps to the other cell, where a step may be diagonal. */
    public int distanceTo(Cell other) {
        return Math.max(Math.abs(row - other.row), Math.abs(column - other.column));
    }

    public boolean isOn(int boardSize) {
        return row >= 0 && row < boardSize && column >= 0 && column < boardSize;
    }

    /** The cell with row and column swapped. */
    public Cell transposed() {
        return new Cell(column, row);
    }
}
