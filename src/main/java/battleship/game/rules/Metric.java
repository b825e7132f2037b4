package battleship.game.rules;

/** A way to measure the distance between two cells. */
public enum Metric {
    /** The larger of the row and column differences. */
    CHEBYSHEV,
    /** Their sum. */
    MANHATTAN;

    public int between(Cell one, Cell other) {
        return this == CHEBYSHEV
                ? one.distanceTo(other)
                : Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
    }
}
