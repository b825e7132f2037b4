package battleship.tournament.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.game.parsing.Grid;
import battleship.game.rules.Ship;
import battleship.support.AllFleets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomFleetsTest {
    /** Every legal fleet is listed by brute force. To redraw one ship at a time gives a chi-square of thousands here. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyLegalFleetIsEquallyLikely(boolean mayTouch) {
        GameRules rules = new GameRules(4, List.of(3, 2, 1), mayTouch);
        Map<List<Ship>, Integer> counts = new HashMap<>();
        AllFleets.of(rules).forEach(fleet -> counts.put(fleet, 0));
        int each = 100;
        RandomFleets fleets = new RandomFleets(new Positions(rules));
        Seed seed = new Seed(1);

        for (int game = 0; game < each * counts.size(); game++) {
            counts.compute(fleets.draw(seed.randomFor("fleet", game)), (fleet, count) -> count + 1);
        }

        double chiSquare = counts.values().stream()
                .mapToDouble(count -> Math.pow(count - each, 2) / each)
                .sum();
        assertThat(chiSquare).isCloseTo(counts.size() - 1, within(4 * Math.sqrt(2.0 * counts.size())));
    }

    @Test
    void aFleetThatChanceHardlyEverFitsIsNotFeasible() {
        assertThat(isFeasible(10, List.of(4, 3, 3, 2, 2, 2, 1, 1, 1, 1))).isTrue();
        assertThat(isFeasible(7, Collections.nCopies(16, 1))).isFalse();
    }

    @Test
    void theFleetsOfASeedNeverChange() {
        GameRules rules = new GameRules(10, List.of(5, 4, 3, 3, 2), true);

        assertThat(new RandomFleets(new Positions(rules)).draw(new Seed(1).randomFor("fleet", 1)))
                .map(ship -> Grid.upperName(ship.bow()) + Grid.upperName(ship.stern()))
                .containsExactly("G1G5", "A6A9", "F7F9", "H4J4", "B4C4");
    }

    private static boolean isFeasible(int size, List<Integer> lengths) {
        return new RandomFleets(new Positions(new GameRules(size, lengths, false))).isFeasible();
    }
}
