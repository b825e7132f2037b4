package battleship.format.grid;

import battleship.format.Grid;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Orientation;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Draws fleets so that every legal one is equally likely.
 *
 * <p>Redrawing only a ship that collides would favour fleets that leave the later ships little choice. So each ship
 * draws a number below a fixed bound and takes the free position of that number, and if there are fewer the whole fleet
 * starts again: every legal fleet then has the same chance in each attempt. The tighter the bounds, the fewer attempts.
 */
public final class FleetGenerator {

    private final int[] bounds;

    /** For each ship, every position on the board. */
    private final List<List<Ship>> positions = new ArrayList<>();

    /** By earlier ship, its position and later ship: the later one's positions that it leaves free, as bits. */
    private final long[][][][] leftFree;

    /** Fleets of these lengths, longest first, whose ships are at least {@code gap} cells apart: 0 or 1. */
    public FleetGenerator(List<Integer> lengths, int gap) {
        lengths.forEach(length -> positions.add(positionsFor(length)));
        bounds = new int[lengths.size()];
        leftFree = new long[lengths.size()][][][];
        // Ships that are a cell apart, each grown by a row and a column, do not overlap on a board grown likewise. An
        // area A has room for at most (sqrt A - sqrt L)^2 positions each way of such a 2 by L+1 rectangle.
        int area = (Grid.SIZE + 1) * (Grid.SIZE + 1);
        for (int ship = 0; ship < lengths.size(); ship++) {
            double side = Math.sqrt(area) - Math.sqrt(lengths.get(ship));
            int all = positions.get(ship).size();
            bounds[ship] = gap == 0 ? all : Math.min(all, (int) Math.ceil(2 * side * side));
            area -= 2 * (lengths.get(ship) + 1);
            leftFree[ship] = new long[all][lengths.size()][];
            for (int position = 0; position < all; position++) {
                for (int later = ship + 1; later < lengths.size(); later++) {
                    boolean likeTheLast = later > ship + 1 && lengths.get(later).equals(lengths.get(later - 1));
                    leftFree[ship][position][later] = likeTheLast
                            ? leftFree[ship][position][later - 1]
                            : clearOf(positions.get(ship).get(position), positions.get(later), gap);
                }
            }
        }
    }

    /** Ships of 5, 4, 3, 3 and 2 cells, which may touch. */
    public static FleetGenerator classic() {
        return Classic.FLEETS;
    }

    private static final class Classic {
        static final FleetGenerator FLEETS = new FleetGenerator(List.of(5, 4, 3, 3, 2), 0);
    }

    /** The placements of a random fleet, in the order of the lengths. */
    public List<Move> draw(Random random) {
        int[] chosen = new int[bounds.length];
        for (int ship = 0; ship < bounds.length; ) {
            chosen[ship] = freePosition(ship, random.nextInt(bounds[ship]), chosen);
            ship = chosen[ship] < 0 ? 0 : ship + 1;
        }
        List<Move> fleet = new ArrayList<>();
        for (int ship = 0; ship < bounds.length; ship++) {
            fleet.add(new Move.Place(0, positions.get(ship).get(chosen[ship])));
        }
        return fleet;
    }

    /** The steps between two ships' nearest cells: 0 if they overlap, 1 if they touch. */
    public static int distance(Ship a, Ship b) {
        Cell nearest = a.nearestTo(b.bow());
        return nearest.distanceTo(b.nearestTo(nearest));
    }

    /** A shot at every cell, row by row. */
    public static List<Move> everyShot() {
        List<Move> shots = new ArrayList<>();
        for (int cell = 0; cell < Grid.SIZE * Grid.SIZE; cell++) {
            shots.add(new Move.Fire(0, new Cell(cell / Grid.SIZE, cell % Grid.SIZE)));
        }
        return shots;
    }

    /** The ship's free position with this number, or -1 if it has too few. */
    private int freePosition(int ship, int number, int[] chosen) {
        if (ship == 0) {
            return number;
        }
        int words = leftFree[0][0][ship].length;
        for (int word = 0; word < words; word++) {
            long free = -1;
            for (int earlier = 0; earlier < ship; earlier++) {
                free &= leftFree[earlier][chosen[earlier]][ship][word];
            }
            int count = Long.bitCount(free);
            if (number < count) {
                for (; number > 0; number--) {
                    free &= free - 1;
                }
                return word * Long.SIZE + Long.numberOfTrailingZeros(free);
            }
            number -= count;
        }
        return -1;
    }

    private static long[] clearOf(Ship placed, List<Ship> positions, int gap) {
        long[] bits = new long[positions.size() / Long.SIZE + 1];
        for (int i = 0; i < positions.size(); i++) {
            bits[i / Long.SIZE] |= distance(placed, positions.get(i)) > gap ? 1L << i : 0;
        }
        return bits;
    }

    private static List<Ship> positionsFor(int length) {
        List<Ship> ships = new ArrayList<>();
        for (int lane = 0; lane < Grid.SIZE; lane++) {
            for (int start = 0; start + length <= Grid.SIZE; start++) {
                ships.add(new Ship(new Cell(lane, start), length, Orientation.HORIZONTAL));
                ships.add(new Ship(new Cell(start, lane), length, Orientation.VERTICAL));
            }
        }
        return ships;
    }
}
