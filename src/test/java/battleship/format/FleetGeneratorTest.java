package battleship.format;
import battleship.format.grid.FleetGenerator;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Orientation;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;


class FleetGeneratorTest {

    private static final List<Integer> LENGTHS = List.of(5, 4, 4, 3, 3, 3);

    /** Placing ship by ship puts the first on an edge one time in five; among all legal fleets it is there far more. */
    @Test
    void drawsAsIfWholeFleetsWereThrownAwayUntilOneIsLegal() {
        Random dice = new Random(1);
        FleetGenerator fleets = new FleetGenerator(LENGTHS, 1);

        double drawn = shareOnAnEdge(() -> ((Move.Place) fleets.draw(dice).get(0)).ship());
        double naive = shareOnAnEdge(() -> firstOfALegalFleet(dice));

        assertThat(naive).isGreaterThan(0.3);
        assertThat(drawn).isCloseTo(naive, within(0.025));
    }

    @Property(seed = "1", tries = 3000)
    void theDistanceBetweenShipsIsThatOfTheirNearestCells(@ForAll long seed) {
        Random dice = new Random(seed);
        Ship a = anywhere(1 + dice.nextInt(5), dice);
        Ship b = anywhere(1 + dice.nextInt(5), dice);

        assertThat(FleetGenerator.distance(a, b))
                .isEqualTo(cells(a).flatMapToInt(one -> cells(b).mapToInt(one::distanceTo))
                        .min()
                        .orElseThrow());
    }

    private static double shareOnAnEdge(Supplier<Ship> ships) {
        return Stream.generate(ships)
                .limit(8000)
                .mapToInt(ship ->
                        (ship.isHorizontal() ? ship.bow().row() : ship.bow().column()) % 9 == 0 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static Ship firstOfALegalFleet(Random dice) {
        List<Ship> fleet = new ArrayList<>();
        while (fleet.size() < LENGTHS.size()) {
            Ship ship = anywhere(LENGTHS.get(fleet.size()), dice);
            if (fleet.stream().allMatch(other -> FleetGenerator.distance(ship, other) > 1)) {
                fleet.add(ship);
            } else {
                fleet.clear();
            }
        }
        return fleet.get(0);
    }

    private static Ship anywhere(int length, Random dice) {
        int lane = dice.nextInt(10);
        int start = dice.nextInt(11 - length);
        return dice.nextBoolean()
                ? new Ship(new Cell(lane, start), length, Orientation.HORIZONTAL)
                : new Ship(new Cell(start, lane), length, Orientation.VERTICAL);
    }

    private static Stream<Cell> cells(Ship ship) {
        return IntStream.range(0, ship.length()).mapToObj(ship::cell);
    }
}
