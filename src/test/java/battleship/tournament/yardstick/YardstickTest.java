package battleship.tournament.yardstick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.engine.runtime.Engine;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Positions;
import battleship.tournament.board.RandomFleets;
import battleship.tournament.board.Shot;
import battleship.tournament.ranking.Sample;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class YardstickTest {
    private static Engine engine;

    @BeforeAll
    static void startEngine() {
        engine = new Engine(2);
    }

    @AfterAll
    static void stopEngine() {
        engine.close();
    }

    /** {@code -Dgames=20000} gives the margins of the manual. */
    @ParameterizedTest
    @CsvSource({"RANDOM, 95.39", "HUNT, 66.0", "PARITY, 61.0", "DENSITY, 44.6"})
    void itsMeanIsThePublishedOne(Yardstick yardstick, double published) throws IOException {
        Sample shots =
                play(yardstick, new GameRules(10, List.of(5, 4, 3, 3, 2), true), Integer.getInteger("games", 2000));

        // Both are means of samples.
        assertThat(shots.mean()).isCloseTo(published, within(2 * shots.margin().orElseThrow()));
    }

    @ParameterizedTest
    @EnumSource(Yardstick.class)
    void itSinksAnyFleetWithoutARepeat(Yardstick yardstick) throws IOException {
        assertThat(play(yardstick, new GameRules(7, List.of(1, 4, 1, 2), false), 100)
                        .count())
                .isEqualTo(100);
        assertThat(play(yardstick, new GameRules(5, List.of(3, 3, 2, 2, 2, 1), true), 100)
                        .count())
                .isEqualTo(100);
    }

    private static Sample play(Yardstick yardstick, GameRules rules, int games) throws IOException {
        Positions positions = new Positions(rules);
        Random random = new Random(1);
        Sample counts = new Sample();
        for (int game = 0; game < games; game++) {
            List<Shot> shots = yardstick
                    .play(new RandomFleets(positions).draw(random), positions, random, engine.actors())
                    .shots();
            assertThat(shots.stream().map(Shot::cell).distinct().count()).isEqualTo(shots.size());
            assertThat(shots.stream().mapToInt(Shot::sunk).sum()).isEqualTo(rules.shipCells());
            counts.add(shots.size());
        }
        return counts;
    }
}
