package battleship.game.rules;

import static battleship.game.rules.Orientation.HORIZONTAL;
import static battleship.game.rules.Orientation.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Cases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BoardTest {

    @Property(seed = "1")
    void agreesWithAPlainGridAcrossSectors(
            @ForAll @IntRange(min = 1, max = 200) int size, @ForAll("moves") List<Step> moves) {
        agreesWithAPlainGrid(size, moves);
    }

    @Property(seed = "2")
    void agreesWithAPlainGridAroundTheClassicSize(
            @ForAll @IntRange(min = 8, max = 13) int size, @ForAll("moves") List<Step> moves) {
        agreesWithAPlainGrid(size, moves);
    }

    private static void agreesWithAPlainGrid(int size, List<Step> moves) {
        Board board = Board.of(new Setup(1, size));
        int[][] owner = new int[size][size];
        Arrays.stream(owner).forEach(row -> Arrays.fill(row, -1));
        boolean[][] struck = new boolean[size][size];
        List<Integer> intact = new ArrayList<>();
        for (Step move : moves) {
            int row = move.row() % size;
            int column = move.column() % size;
            if (move.places()) {
                boolean across = move.across();
                int length = 1 + move.length() % (size - (across ? column : row));
                Outcome expected = Outcome.PLACED;
                for (int i = length - 1; i >= 0; i--) {
                    Cell cell = across ? new Cell(row, column + i) : new Cell(row + i, column);
                    int other = owner[cell.row()][cell.column()];
                    expected = other < 0 ? expected : new Outcome.Overlap(other, cell);
                }
                assertThat(board.place(new Ship(new Cell(row, column), length, across ? HORIZONTAL : VERTICAL)))
                        .isEqualTo(expected);
                if (expected instanceof Outcome.Placed) {
                    for (int i = 0; i < length; i++) {
                        owner[across ? row : row + i][across ? column + i : column] = intact.size();
                    }
                    intact.add(length);
                }
            } else if (owner[row][column] < 0) {
                assertThat(board.fire(new Cell(row, column))).isEqualTo(Outcome.MISS);
            } else {
                int ship = owner[row][column];
                boolean repeated = struck[row][column];
                struck[row][column] = true;
                intact.set(ship, intact.get(ship) - (repeated ? 0 : 1));
                int fleet = intact.stream().mapToInt(Integer::intValue).sum();
                assertThat(board.fire(new Cell(row, column)))
                        .isEqualTo(new Outcome.Hit(ship, repeated, intact.get(ship), fleet));
            }
        }
    }

    record Step(int row, int column, boolean places, boolean across, int length) {}

    @Provide
    Arbitrary<List<Step>> moves() {
        Arbitrary<Integer> any = Cases.evenly(0, 199);
        Arbitrary<Boolean> either = Arbitraries.of(false, true);
        return Combinators.combine(any, any, either, either, any)
                .as(Step::new)
                .list()
                .ofMaxSize(400)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    @Test
    void hugeNumbersDoNotWrapOntoTheBoard() {
        Board board = Board.of(new Setup(1, 10));
        int huge = Integer.MAX_VALUE;

        assertThat(board.place(new Ship(new Cell(5, 5), huge, HORIZONTAL))).isEqualTo(Outcome.DOES_NOT_FIT);
        assertThat(board.place(new Ship(new Cell(huge, 0), 2, VERTICAL))).isEqualTo(Outcome.DOES_NOT_FIT);
        assertThat(board.fire(new Cell(-huge, huge))).isEqualTo(Outcome.MISS);
    }

    @Test
    void sonarFindsTheNearestCellEvenIfItWasHit() {
        Board board = Board.of(new Setup(1, 10, Metric.CHEBYSHEV));
        board.place(new Ship(new Cell(0, 0), 2, HORIZONTAL));
        board.place(new Ship(new Cell(5, 3), 3, VERTICAL));
        board.fire(new Cell(7, 3));

        assertThat(board.fire(new Cell(9, 4))).isEqualTo(new Outcome.Echo(new Cell(7, 3), 2));
    }
}
