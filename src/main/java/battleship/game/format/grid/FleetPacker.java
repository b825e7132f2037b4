package battleship.game.format.grid;

import battleship.game.format.Exercise;
import battleship.game.parsing.Grid;
import battleship.game.rules.Cell;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Finds one way to place a fleet, however crowded the board is.
 *
 * <p>It fills the board cell by cell: the first free one begins a ship or stays water, for as long as there is water to
 * spare. Ships that may not touch are grown by a row and a column, as the board is, and then merely must not overlap.
 */
public final class FleetPacker {
    private static final int STEPS_OF_FIRST_ATTEMPT = 1_000_000;
    private static final int STEPS_OF_LATER_ATTEMPTS = 2000;
    private static final int LATER_ATTEMPTS = 1000;

    /** The ships, longest first; none if no way was found. Then {@code certain} tells whether there is none. */
    public record Packing(List<Ship> ships, boolean certain) {}

    private final int gap;
    private final int side;
    /** The taken cells of each row, as bits. */
    private final int[] rows;
    /** How many ships of each length are still to place. */
    private final int[] left = new int[Grid.LARGEST + 1];

    private final List<Integer> lengths;
    private final int fleetSize;
    private final List<Ship> placed = new ArrayList<>();
    private final Random random = new Random(0);
    private boolean shuffled;
    private int steps;

    private FleetPacker(Exercise exercise) {
        this.gap = exercise.shipsMayTouch() ? 0 : 1;
        this.side = exercise.size() + gap;
        this.rows = new int[side];
        this.lengths = exercise.lengths().stream()
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        this.fleetSize = exercise.fleet().size();
        exercise.lengths().forEach(length -> left[length]++);
    }

    /** No ship may be longer than the board. */
    public static Packing pack(Exercise exercise) {
        FleetPacker packer = new FleetPacker(exercise);
        int spare =
                packer.side * packer.side - (1 + packer.gap) * (exercise.shipCells() + packer.gap * packer.fleetSize);
        if (spare < 0 || (!exercise.shipsMayTouch() && needsMoreSquaresThanThereAre(exercise))) {
            return new Packing(List.of(), true);
        }
        for (int attempt = 0; attempt <= LATER_ATTEMPTS; attempt++) {
            packer.shuffled = attempt > 0;
            packer.steps = attempt == 0 ? STEPS_OF_FIRST_ATTEMPT : STEPS_OF_LATER_ATTEMPTS;
            if (packer.fill(0, spare) || packer.steps > 0) {
                return new Packing(
                        packer.placed.stream()
                                .sorted(Comparator.comparingInt(ship -> -ship.length()))
                                .toList(),
                        true);
            }
        }
        return new Packing(List.of(), false);
    }

    /** Two ships in one square of four cells would touch. */
    private static boolean needsMoreSquaresThanThereAre(Exercise exercise) {
        int squaresInRow = (exercise.size() + 1) / 2;
        return exercise.lengths().stream().mapToInt(length -> (length + 1) / 2).sum() > squaresInRow * squaresInRow;
    }

    private boolean fill(int from, int spare) {
        if (placed.size() == fleetSize) {
            return true;
        }
        int cell = from;
        while (cell < side * side && (rows[cell / side] >> cell % side & 1) != 0) {
            cell++;
        }
        if (cell == side * side || --steps <= 0) {
            return false;
        }
        Cell bow = new Cell(cell / side, cell % side);
        // Later attempts stray now and then from taking the longest ship, lying flat.
        int first = shuffled && random.nextInt(4) == 0 ? random.nextInt(2 * lengths.size()) : 0;
        for (int i = 0; i < 2 * lengths.size() && steps > 0; i++) {
            int choice = (first + i) % (2 * lengths.size());
            int length = lengths.get(choice / 2);
            if (left[length] > 0
                    && (length > 1 || choice % 2 == 0)
                    && fillWith(
                            new Ship(bow, length, choice % 2 == 0 ? Orientation.HORIZONTAL : Orientation.VERTICAL),
                            cell,
                            spare)) {
                return true;
            }
        }
        return spare > 0 && steps > 0 && fill(cell + 1, spare - 1);
    }

    private boolean fillWith(Ship ship, int cell, int spare) {
        Cell bow = ship.bow();
        Cell stern = ship.stern();
        if (Math.max(stern.row(), stern.column()) + gap >= side) {
            return false;
        }
        int columns = (2 << (stern.column() + gap)) - (1 << bow.column());
        for (int row = bow.row(); row <= stern.row() + gap; row++) {
            if ((rows[row] & columns) != 0) {
                return false;
            }
        }
        flip(ship, columns);
        placed.add(ship);
        left[ship.length()]--;
        if (fill(cell + 1, spare)) {
            return true;
        }
        left[ship.length()]++;
        placed.remove(placed.size() - 1);
        flip(ship, columns);
        return false;
    }

    private void flip(Ship ship, int columns) {
        for (int row = ship.bow().row(); row <= ship.stern().row() + gap; row++) {
            rows[row] ^= columns;
        }
    }
}
