package battleship.game.format.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.game.format.Exercise;
import battleship.game.format.ShipType;
import battleship.game.rules.Cell;
import battleship.game.rules.Metric;
import battleship.game.rules.Move;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import battleship.support.Cases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class FleetGeneratorTest {

    private static final List<Integer> LENGTHS = List.of(5, 4, 4, 3, 3, 3);

    /** Placing ship by ship puts the first on an edge one time in five; among all legal fleets it is there far more. */
    @Test
    void drawsAsIfWholeFleetsWereThrownAwayUntilOneIsLegal() {
        Random random = new Random(1);
        FleetGenerator fleets = new FleetGenerator(
                new Exercise("sonar", 10, ShipType.unnamed(5, 4, 4, 3, 3, 3), false, Metric.CHEBYSHEV, Map.of()));

        double drawn = shareOnAnEdge(() -> ((Move.Place) fleets.draw(random).get(0)).ship());
        double naive = shareOnAnEdge(() -> firstOfALegalFleet(random));

        assertThat(naive).isGreaterThan(0.3);
        assertThat(drawn).isCloseTo(naive, within(0.025));
    }

    @Property(seed = "1", tries = 3000)
    void theDistanceBetweenShipsIsThatOfTheirNearestCells(@ForAll("ships") Ship a, @ForAll("ships") Ship b) {

        assertThat(a.distanceTo(b))
                .isEqualTo(cells(a).flatMapToInt(one -> cells(b).mapToInt(one::distanceTo))
                        .min()
                        .orElseThrow());
    }

    @Provide
    Arbitrary<Ship> ships() {
        return Combinators.combine(
                        Cases.evenly(0, 9), Cases.evenly(0, 9), Cases.evenly(1, 5), Arbitraries.of(Orientation.class))
                .as((row, column, length, way) -> new Ship(new Cell(row, column), length, way));
    }

    private static double shareOnAnEdge(Supplier<Ship> ships) {
        return Stream.generate(ships)
                .limit(8000)
                .mapToInt(ship ->
                        (ship.isHorizontal() ? ship.bow().row() : ship.bow().column()) % 9 == 0 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static Ship firstOfALegalFleet(Random random) {
        List<Ship> fleet = new ArrayList<>();
        while (fleet.size() < LENGTHS.size()) {
            Ship ship = anywhere(LENGTHS.get(fleet.size()), random);
            if (fleet.stream().allMatch(other -> ship.distanceTo(other) > 1)) {
                fleet.add(ship);
            } else {
                fleet.clear();
            }
        }
        return fleet.get(0);
    }

    private static Ship anywhere(int length, Random random) {
        int lane = random.nextInt(10);
        int start = random.nextInt(11 - length);
        return random.nextBoolean()
                ? new Ship(new Cell(lane, start), length, Orientation.HORIZONTAL)
                : new Ship(new Cell(start, lane), length, Orientation.VERTICAL);
    }

    private static Stream<Cell> cells(Ship ship) {
        return IntStream.range(0, ship.length()).mapToObj(ship::cell);
    }
}
