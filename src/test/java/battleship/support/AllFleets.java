package battleship.support;

import battleship.game.rules.Cell;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every legal fleet of a small game, and the answers that one gives, worked out cell by cell. */
public final class AllFleets {
    private AllFleets() {}

    public static List<List<Ship>> of(GameRules rules) {
        List<List<Ship>> fleets = List.of(List.of());
        for (int length : rules.lengths()) {
            List<Ship> ships = IntStream.range(0, rules.cells())
                    .boxed()
                    .flatMap(cell -> Stream.of(Orientation.values())
                            .limit(length == 1 ? 1 : 2)
                            .map(way -> new Ship(rules.cell(cell), length, way)))
                    .filter(ship -> ship.stern().isOn(rules.size()))
                    .toList();
            fleets = fleets.stream()
                    .flatMap(fleet -> ships.stream()
                            .filter(ship -> fleet.stream().allMatch(other -> areApart(ship, other, rules)))
                            .map(ship -> Stream.concat(fleet.stream(), Stream.of(ship))
                                    .toList()))
                    .toList();
        }
        return fleets;
    }

    /** The shot at a cell, where the cells that have been {@code tried} include it. */
    public static Shot shot(int cell, Set<Cell> tried, List<Ship> fleet, GameRules rules) {
        return fleet.stream()
                .filter(ship -> ship.covers(rules.cell(cell)))
                .findFirst()
                .map(ship -> new Shot(cell, true, tried.containsAll(ship.cells()) ? ship.length() : 0))
                .orElse(new Shot(cell, false, 0));
    }

    private static boolean areApart(Ship one, Ship other, GameRules rules) {
        return one.cells().stream()
                .allMatch(cell ->
                        other.cells().stream().allMatch(its -> cell.distanceTo(its) > (rules.shipsMayTouch() ? 0 : 1)));
    }
}
