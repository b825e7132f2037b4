package battleship.game.format.grid;

import battleship.game.format.Exercise;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Draws a judge's own fleet so that every legal placing of it is equally likely.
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

    /** For a fleet that is listed longest first, and leaves room enough that an attempt often succeeds. */
    public FleetGenerator(Exercise exercise) {
        List<Integer> lengths = exercise.lengths();
        int gap = exercise.shipsMayTouch() ? 0 : 1;
        lengths.forEach(length -> positions.add(positionsFor(length, exercise.size())));
        bounds = new int[lengths.size()];
        leftFree = new long[lengths.size()][][][];
        // Ships that are a cell apart, each grown by a row and a column, do not overlap on a board grown likewise. An
        // area A has room for at most (sqrt A - sqrt L)^2 positions each way of such a 2 by L+1 rectangle.
        int area = (exercise.size() + 1) * (exercise.size() + 1);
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
            bits[i / Long.SIZE] |= placed.distanceTo(positions.get(i)) > gap ? 1L << i : 0;
        }
        return bits;
    }

    private static List<Ship> positionsFor(int length, int size) {
        List<Ship> ships = new ArrayList<>();
        for (int lane = 0; lane < size; lane++) {
            for (int start = 0; start + length <= size; start++) {
                ships.add(new Ship(new Cell(lane, start), length, Orientation.HORIZONTAL));
                ships.add(new Ship(new Cell(start, lane), length, Orientation.VERTICAL));
            }
        }
        return ships;
    }
}
