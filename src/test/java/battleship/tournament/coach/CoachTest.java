package battleship.tournament.coach;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.rules.Cell;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import battleship.support.AllFleets;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Positions;
import battleship.tournament.board.RandomFleets;
import battleship.tournament.board.Shot;
import battleship.tournament.play.Forfeit;
import battleship.tournament.play.PlayedGame;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoachTest {
    private static final List<GameRules> SMALL = List.of(
            new GameRules(4, List.of(3, 2, 2), true),
            new GameRules(5, List.of(3, 2, 1), false),
            new GameRules(5, List.of(4, 2), true));
    private static final Map<GameRules, List<List<Ship>>> FLEETS =
            SMALL.stream().collect(Collectors.toMap(rules -> rules, AllFleets::of));

    /** The model keeps every fleet that has given the same answers so far. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theWastedShotsAreJustThoseThatAListOfAllFleetsShows(int variant) {
        GameRules rules = SMALL.get(variant);
        Random random = new Random(variant);
        Set<Waste> seen = EnumSet.noneOf(Waste.class);
        for (int number = 0; number < 25; number++) {
            List<List<Ship>> possible = FLEETS.get(rules);
            List<Ship> fleet = possible.get(random.nextInt(possible.size()));
            List<Shot> shots = new ArrayList<>();
            List<List<Waste>> due = new ArrayList<>();
            Set<Cell> tried = new HashSet<>();
            while (!fleet.stream().allMatch(ship -> tried.containsAll(ship.cells())) && shots.size() < rules.cells()) {
                int cell = random.nextInt(rules.cells());
                due.add(wasteOf(rules.cell(cell), tried, fleet, possible));
                tried.add(rules.cell(cell));
                Shot shot = AllFleets.shot(cell, tried, fleet, rules);
                shots.add(shot);
                possible = possible.stream()
                        .filter(other ->
                                AllFleets.shot(cell, tried, other, rules).equals(shot))
                        .toList();
            }

            WastedShots wasted = WastedShots.in(shots, new Positions(rules));
            PlayedGame game = PlayedGame.of(fleet, shots, null);

            assertThat(wasted.undecided()).isEmpty();
            assertThat(IntStream.range(0, shots.size()).mapToObj(wasted::of)).isEqualTo(due);
            assertThat(IntStream.range(0, shots.size())
                            .mapToObj(shot -> Stream.of(Waste.values())
                                    .filter(waste -> WasteVerifier.confirms(waste, game, shot, rules))
                                    .toList()))
                    .isEqualTo(due);
            due.forEach(seen::addAll);
        }
        assertThat(seen).containsExactly(Waste.values());
    }

    /** Shots at random leave many ships hit and afloat, which is the hardest for the search. */
    @Test
    void everyShotOfTheClassicGameIsDecidedAndItsFirstWitnessesConfirmed() {
        GameRules rules = new GameRules(10, List.of(5, 4, 3, 3, 2), true);
        Positions positions = new Positions(rules);
        Random random = new Random(1);
        for (int number = 0; number < Integer.getInteger("games", 100); number++) {
            List<Ship> fleet = new RandomFleets(positions).draw(random);
            Set<Cell> tried = new HashSet<>();
            List<Shot> shots = random.ints(rules.cells(), 0, rules.cells())
                    .mapToObj(cell -> {
                        tried.add(rules.cell(cell));
                        return AllFleets.shot(cell, tried, fleet, rules);
                    })
                    .toList();

            WastedShots wasted = WastedShots.in(shots, positions);

            assertThat(wasted.undecided()).isEmpty();
            wasted.byWaste()
                    .forEach((waste, numbers) -> assertThat(WasteVerifier.confirms(
                                    waste, PlayedGame.of(fleet, shots, null), numbers.nextSetBit(0), rules))
                            .isTrue());
        }
    }

    @Test
    void aFindingCountsTheGamesThatWereNotForfeitedAndShowsTheFirstShot() {
        GameRules rules = new GameRules(5, List.of(2), true);
        List<Ship> fleet = List.of(new Ship(new Cell(0, 0), 2, Orientation.HORIZONTAL));
        List<Shot> shots = List.of(
                new Shot(12, false, 0),
                new Shot(12, false, 0),
                new Shot(0, true, 0),
                new Shot(0, true, 0),
                new Shot(1, true, 2));
        WastedShots wasted = WastedShots.in(shots, new Positions(rules));
        Coach coach = new Coach(rules);

        coach.add(1, PlayedGame.of(fleet, shots, new Forfeit(Forfeit.Cause.CRASH, "crashes", "")), wasted);
        coach.add(2, PlayedGame.of(fleet, shots, null), wasted);
        coach.add(3, PlayedGame.of(fleet, shots, null), wasted);

        assertThat(coach.findings())
                .extracting(BotFinding::text)
                .containsExactly(
                        "Of its 10 shots in games that it does not forfeit, 4 go to a cell that it has already tried."
                                + " That happens in 2 games, as with shot 2 of game 2, at `C3`.");
    }

    @Test
    void aCountThatMayBeShortSaysSoAndAWitnessThatIsFalseIsNotShown() {
        GameRules rules = new GameRules(5, List.of(2), true);
        List<Ship> fleet = List.of(new Ship(new Cell(4, 3), 2, Orientation.HORIZONTAL));
        List<Shot> shots =
                IntStream.of(1, 5, 0).mapToObj(cell -> new Shot(cell, false, 0)).toList();
        Coach coach = new Coach(rules);

        coach.add(
                1,
                PlayedGame.of(fleet, shots, null),
                new WastedShots(
                        Map.of(
                                Waste.IMPOSSIBLE,
                                BitSet.valueOf(new long[] {4}),
                                Waste.REPEAT,
                                BitSet.valueOf(new long[] {2})),
                        Set.of(Waste.IMPOSSIBLE)));

        assertThat(coach.findings())
                .extracting(BotFinding::text)
                .singleElement()
                .asString()
                .contains("at least 1 goes to a new cell");
    }

    private static List<Waste> wasteOf(Cell cell, Set<Cell> tried, List<Ship> fleet, List<List<Ship>> possible) {
        if (tried.contains(cell)) {
            return List.of(Waste.REPEAT);
        }
        Predicate<Ship> isHitAndAfloat =
                ship -> ship.cells().stream().anyMatch(tried::contains) && !tried.containsAll(ship.cells());
        Set<Ship> onIt = possible.stream()
                .flatMap(List::stream)
                .filter(ship -> ship.covers(cell))
                .collect(Collectors.toSet());
        return Stream.of(Waste.IMPOSSIBLE, Waste.ELSEWHERE)
                .filter(waste -> waste == Waste.IMPOSSIBLE
                        ? onIt.isEmpty()
                        : fleet.stream().anyMatch(isHitAndAfloat)
                                && onIt.stream().noneMatch(isHitAndAfloat))
                .toList();
    }
}
