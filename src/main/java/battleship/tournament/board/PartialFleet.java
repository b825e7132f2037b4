package battleship.tournament.board;

/** Some ships that can lie together, as a search adds them and takes them back. */
final class PartialFleet {
    private final Positions positions;
    private final int[] barredBy;
    private final boolean[] covered;

    PartialFleet(Positions positions) {
        this.positions = positions;
        this.barredBy = new int[positions.rules().cells()];
        this.covered = new boolean[barredBy.length];
    }

    boolean hasRoomFor(int position) {
        for (int cell : positions.cellsOf(position)) {
            if (barredBy[cell] > 0) {
                return false;
            }
        }
        return true;
    }

    boolean covers(int cell) {
        return covered[cell];
    }

    void add(int position) {
        change(position, 1);
    }

    void remove(int position) {
        change(position, -1);
    }

    private void change(int position, int step) {
        for (int cell : positions.zoneOf(position)) {
            barredBy[cell] += step;
        }
        for (int cell : positions.cellsOf(position)) {
            covered[cell] = step > 0;
        }
    }
}
