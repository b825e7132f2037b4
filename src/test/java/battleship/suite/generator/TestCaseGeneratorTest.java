package battleship.suite.generator;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.mistakes.Mistake;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import battleship.support.NaiveModel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestCaseGeneratorTest {

    @ParameterizedTest
    @CsvSource({"solo,false", "solo,true", "sonar,false", "sonar,true", "duel,false", "duel,true"})
    void forTwentySeedsTheDefaultSuiteIsValidAndCatchesEveryMistake(String name, boolean open) {
        Format format = Formats.named(name).orElseThrow();
        for (long seed = 1; seed <= 20; seed++) {
            MistakeCoverage coverage = new MistakeCoverage(format);
            for (GameRecord game : suite(name, seed, open)) {
                assertThat(format.validator().validate(game))
                        .as(game.text())
                        .allMatch(violation -> open && violation.open());
                coverage.add(game);
            }
            assertThat(coverage.tally().missed())
                    .isEqualTo(format.mistakes().stream()
                            .filter(mistake -> mistake.open() && !open)
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"solo", "sonar", "duel"})
    void aBuiltCaseIsLeftOutOnlyIfItsNameSaysOpen(String name) {
        Format format = Formats.named(name).orElseThrow();

        assertThat(format.generator().builtCases())
                .hasSizeLessThan(TestCaseGenerator.DEFAULT_SIZE)
                .allSatisfy(builtCase -> {
                    assertThat(format.validator().allows(builtCase.game(), true))
                            .as(builtCase.name())
                            .isTrue();
                    assertThat(format.validator().allows(builtCase.game(), false))
                            .as(builtCase.name())
                            .isEqualTo(!builtCase.name().startsWith("open-"));
                });
        assertThat(suite(name, 1, true))
                .allSatisfy(game -> assertThat(game.answer(Language.EN)).isEqualTo(NaiveModel.answer(game.text())));
        assertThat(format.mistakes()).extracting(Mistake::code).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"solo,5", "sonar,4"})
    void everyShipLiesInEveryCornerBothWays(String name, int kinds) {
        Set<String> seen = new HashSet<>();
        for (GameRecord game : built(name)) {
            List<Ship> ships = ships(game);
            for (int i = 0; i < ships.size(); i++) {
                for (Cell corner : List.of(new Cell(0, 0), new Cell(0, 9), new Cell(9, 0), new Cell(9, 9))) {
                    if (ships.get(i).covers(corner)) {
                        seen.add((name.equals("solo") ? i : ships.get(i).length()) + " " + corner
                                + ships.get(i).orientation());
                    }
                }
            }
        }
        assertThat(seen).hasSize(kinds * 4 * 2);
    }

    @Test
    void sonarHasEveryDistanceWithTheOnlyNearestCellInEachDirectionAndOnEachEdge() {
        Set<String> directions = new HashSet<>();
        Set<String> edges = new HashSet<>();
        for (GameRecord game : built("sonar")) {
            List<Cell> taken = ships(game).stream()
                    .flatMap(ship -> IntStream.range(0, ship.length()).mapToObj(ship::cell))
                    .toList();
            for (Move move : game.moves().subList(10, game.moves().size())) {
                Cell shot = ((Move.Fire) move).target();
                int distance = taken.stream().mapToInt(shot::distanceTo).min().orElseThrow();
                List<Cell> nearest = taken.stream()
                        .filter(cell -> cell.distanceTo(shot) == distance)
                        .toList();
                if (distance > 0 && nearest.size() == 1) {
                    Cell cell = nearest.get(0);
                    int down = cell.row() - shot.row();
                    int right = cell.column() - shot.column();
                    if (down % distance == 0 && right % distance == 0) {
                        directions.add(down + " " + right);
                    }
                    if (cell.row() % 9 == 0) {
                        edges.add(distance + " row " + cell.row());
                    }
                    if (cell.column() % 9 == 0) {
                        edges.add(distance + " column " + cell.column());
                    }
                }
            }
        }
        assertThat(directions).hasSize(5 * 8);
        assertThat(edges).hasSize(5 * 4);
    }

    @Test
    void aSeedGivesTheSameCasesOnAnyMachineAndAnotherSeedOthers() {
        List<String> texts = Formats.ALL.stream()
                .flatMap(format -> suite(format.name(), 7, false).stream())
                .map(GameRecord::text)
                .toList();

        // Teachers regenerate suites from a seed, so this may change only when the suites are meant to.
        assertThat(texts.hashCode()).isEqualTo(-291476434);
        assertThat(suite("duel", 8, false).get(59))
                .isNotEqualTo(suite("duel", 7, false).get(59));
    }

    private static List<GameRecord> suite(String name, long seed, boolean open) {
        TestCaseGenerator generator = new TestCaseGenerator(Formats.named(name).orElseThrow(), seed, open);
        return LongStream.range(0, TestCaseGenerator.DEFAULT_SIZE)
                .mapToObj(generator::game)
                .toList();
    }

    private static List<GameRecord> built(String name) {
        return Formats.named(name).orElseThrow().generator().builtCases().stream()
                .map(builtCase -> builtCase.game())
                .toList();
    }

    private static List<Ship> ships(GameRecord game) {
        return game.moves().stream()
                .filter(Move.Place.class::isInstance)
                .map(move -> ((Move.Place) move).ship())
                .toList();
    }
}
