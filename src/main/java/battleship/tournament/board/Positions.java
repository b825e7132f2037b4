package battleship.tournament.board;

import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every way in which a ship of the fleet's lengths can lie on the empty board. A position is known by its number. */
public final class Positions {
    private final GameRules rules;
    private final List<Ship> ships = new ArrayList<>();
    private final int[][] cells;
    private final int[][] zones;
    private final int[][] byCell;
    private final int[][] byLength;

    public Positions(GameRules rules) {
        this.rules = rules;
        this.byLength = new int[rules.size() + 1][0];
        for (int length : new TreeSet<>(rules.lengths())) {
            int first = ships.size();
            addShipsOf(length);
            byLength[length] = IntStream.range(first, ships.size()).toArray();
        }
        this.cells = ships.stream().map(ship -> cellsWithin(0, ship)).toArray(int[][]::new);
        this.zones = rules.shipsMayTouch()
                ? cells
                : ships.stream().map(ship -> cellsWithin(1, ship)).toArray(int[][]::new);
        this.byCell = IntStream.range(0, rules.cells())
                .mapToObj(rules::cell)
                .map(cell -> IntStream.range(0, ships.size())
                        .filter(position -> ships.get(position).covers(cell))
                        .toArray())
                .toArray(int[][]::new);
    }

    public GameRules rules() {
        return rules;
    }

    int count() {
        return cells.length;
    }

    Ship ship(int position) {
        return ships.get(position);
    }

    int[] cellsOf(int position) {
        return cells[position];
    }

    /** The cells on which no other ship may lie. */
    int[] zoneOf(int position) {
        return zones[position];
    }

    int[] covering(int cell) {
        return byCell[cell];
    }

    int[] ofLength(int length) {
        return byLength[length];
    }

    private void addShipsOf(int length) {
        for (int cell = 0; cell < rules.cells(); cell++) {
            Ship across = new Ship(rules.cell(cell), length, Orientation.HORIZONTAL);
            Stream.of(across, across.turned())
                    .limit(length == 1 ? 1 : 2)
                    .filter(ship -> ship.fitsOn(rules.size()))
                    .forEach(ships::add);
        }
    }

    private int[] cellsWithin(int distance, Ship ship) {
        return IntStream.range(0, rules.cells())
                .filter(number -> ship.nearestTo(rules.cell(number)).distanceTo(rules.cell(number)) <= distance)
                .toArray();
    }
}
