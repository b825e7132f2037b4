package battleship.game.situation;

import battleship.game.mistakes.Deviation.Sighting;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Metric;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The features of the ship cells that are nearest to a miss. A search goes wrong only if it overlooks all of them. */
final class NearestCells {
    private NearestCells() {}

    static void describe(Board board, Metric metric, Cell shot, int distance, Situation situation) {
        List<Sighting> nearest = new ArrayList<>();
        for (Ship ship : board.fleet()) {
            if (metric.between(ship.nearestTo(shot), shot) == distance) {
                ship.cells().stream()
                        .filter(cell -> metric.between(cell, shot) == distance)
                        .forEach(cell -> nearest.add(new Sighting(board, shot, ship, cell)));
            }
        }
        BiConsumer<Feature, Predicate<Sighting>> all =
                (feature, test) -> situation.set(feature, nearest.stream().allMatch(test));
        List<Ship> fleet = board.fleet();
        situation.set(Feature.DISTANCE, distance);
        all.accept(Feature.NEAREST_WAS_HIT, seen -> board.at(seen.cell()) == Board.Content.HIT);
        all.accept(Feature.NEAREST_ABOVE, seen -> seen.down() < 0);
        all.accept(Feature.NEAREST_BELOW, seen -> seen.down() > 0);
        all.accept(Feature.NEAREST_LEFT, seen -> seen.right() < 0);
        all.accept(Feature.NEAREST_RIGHT, seen -> seen.right() > 0);
        all.accept(Feature.NEAREST_BELOW_OR_RIGHT, seen -> seen.down() > 0 || seen.right() > 0);
        all.accept(Feature.NEAREST_ABOVE_OR_LEFT, seen -> seen.down() < 0 || seen.right() < 0);
        all.accept(Feature.NEAREST_DIAGONAL, seen -> Math.abs(seen.down()) == Math.abs(seen.right()));
        all.accept(
                Feature.NEAREST_IN_FIRST_LINE,
                seen -> Math.min(seen.cell().row(), seen.cell().column()) == 0);
        all.accept(
                Feature.NEAREST_IN_LAST_LINE,
                seen -> Math.max(seen.cell().row(), seen.cell().column()) == board.size() - 1);
        all.accept(
                Feature.NEAREST_IS_STERN, seen -> seen.cell().equals(seen.ship().stern()));
        all.accept(Feature.NEAREST_IS_FIRST_SHIP, seen -> seen.ship().equals(fleet.get(0)));
        all.accept(Feature.NEAREST_IS_LAST_SHIP, seen -> seen.ship().equals(fleet.get(fleet.size() - 1)));
        situation.set(
                Feature.NEAREST_IN_LINE, nearest.stream().anyMatch(seen -> seen.down() == 0 || seen.right() == 0));
        situation.setIfShared(Feature.NEAREST_ROW, nearest, seen -> seen.cell().row());
        situation.setIfShared(
                Feature.NEAREST_COLUMN, nearest, seen -> seen.cell().column());
        situation.setIfShared(
                Feature.NEAREST_VERTICAL, nearest, seen -> seen.ship().isHorizontal() ? 0 : 1);
        situation.setIfShared(
                Feature.NEAREST_LENGTH, nearest, seen -> seen.ship().length());
    }
}
