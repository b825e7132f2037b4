package battleship.tournament.ranking;

import java.util.List;
import java.util.stream.IntStream;

/** In how many games each cell was among some cells, for a heat map. */
public final class CellCounts {
    private final int[] byCell;
    private int games;

    CellCounts(int cells) {
        this.byCell = new int[cells];
    }

    void add(IntStream cellsOfAGame) {
        games++;
        cellsOfAGame.forEach(cell -> byCell[cell]++);
    }

    public int games() {
        return games;
    }

    public List<Integer> byCell() {
        return IntStream.of(byCell).boxed().toList();
    }
}
