package battleship.load;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.play.GameState;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ShotOracleTest {

    @Property(tries = 30, seed = "1")
    void agreesWithTheBoardAndWithNoOtherAnswer(@ForAll long seed, @ForAll("orders") List<Integer> cells) {
        Random random = new Random(seed);
        for (Format format : Formats.ALL) {
            GameRecord opening = format.generator().opening(random);
            assertThat(opening.outcomes()).containsOnly(Outcome.PLACED);
            int board = random.nextInt(opening.setup().boards());
            GameState rules = new GameState(opening.setup());
            opening.moves().forEach(rules::play);
            ShotOracle oracle = new ShotOracle(opening, board);
            CellSet shot = new CellSet();

            for (int cell : cells) {
                shot.add(cell);
                Outcome right = rules.play(new Move.Fire(board, CellSet.numbered(cell, 10)));
                assertThat(oracle.agrees(right, cell, shot)).isTrue();
                assertThat(nearMisses(right, cell)).noneMatch(wrong -> oracle.agrees(wrong, cell, shot));
            }
            assertThat(oracle.isSunkBy(shot)).isTrue();
        }
    }

    @Provide
    Arbitrary<List<Integer>> orders() {
        return Arbitraries.shuffle(IntStream.range(0, 100).boxed().toList());
    }

    private static List<Outcome> nearMisses(Outcome right, int cell) {
        if (right instanceof Outcome.Hit hit) {
            return List.of(
                    Outcome.MISS,
                    new Outcome.Hit(hit.ship() + 1, false, hit.intactInShip(), hit.intactInFleet()),
                    new Outcome.Hit(hit.ship() - 1, false, hit.intactInShip(), hit.intactInFleet()),
                    new Outcome.Hit(hit.ship(), true, hit.intactInShip(), hit.intactInFleet()),
                    new Outcome.Hit(hit.ship(), false, hit.intactInShip() + 1, hit.intactInFleet()),
                    new Outcome.Hit(hit.ship(), false, hit.intactInShip(), hit.intactInFleet() - 1));
        }
        if (right instanceof Outcome.Echo echo) {
            return List.of(
                    Outcome.MISS,
                    new Outcome.Echo(echo.nearest(), echo.distance() + 1),
                    new Outcome.Echo(CellSet.numbered(cell, 10), echo.distance()));
        }
        return List.of(Outcome.PLACED, new Outcome.Hit(0, false, 1, 1), new Outcome.Echo(new Cell(0, 0), 1));
    }
}
