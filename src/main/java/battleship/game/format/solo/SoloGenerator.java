package battleship.game.format.solo;

import static battleship.game.format.grid.Fleets.hits;
import static battleship.game.format.grid.Fleets.ships;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.grid.Fleets;
import battleship.game.format.grid.Symmetry;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

record SoloGenerator(Format format, Fleets fleets) implements CaseGenerator {

    /** Legal with every orientation swapped too, so that this mistake gives an answer that shows it. */
    private static final String STAIRS = "A1 h B2 h C3 h D4 h E5 h";

    private static final String HEAP = "C3 h D3 h E3 h F3 h E6 v";
    private static final String END_TO_END = "E1 h E6 h B10 v E10 v H10 v";
    private static final String FOUR_IN_CORNERS = "A1 h A10 v J8 h H1 v A7 h";
    private static final String PATROL_BOAT_IN_CORNER = "J4 h D10 v E1 v A5 h A1 h";

    @Override
    public List<BuiltCase> builtCases() {
        GameRecord plain = plainFleet();
        List<Move> hits = hits(plain);
        List<BuiltCase> builtCases = new ArrayList<>(List.of(
                new BuiltCase("shortest-game", game(plain, hits)),
                new BuiltCase("longest-game", game(plain, missesFirst(plain))),
                new BuiltCase("ships-sunk-from-the-stern-last-first", game(plain, reversed(hits)))));
        if (!format.isStandard()) {
            return joined(builtCases, withRepeatsAndOpenEnds(plain));
        }
        GameRecord heap = GameRecord.of(format, HEAP);
        builtCases.add(new BuiltCase("ships-hit-in-turn", game(heap, inTurn(heap))));
        builtCases.add(new BuiltCase("touching-ships", game(heap, fleets.everyShot())));
        builtCases.add(new BuiltCase(
                "ships-end-to-end", game(GameRecord.of(format, END_TO_END), reversed(fleets.everyShot()))));
        builtCases.addAll(withRepeatsAndOpenEnds(plain));
        for (int last = 0; last < format.fleetSize(); last++) {
            List<Move> order = hits(heap);
            Move middle = new Move.Fire(0, ships(heap).get(last).cell(1));
            order.remove(middle);
            order.add(middle);
            builtCases.add(
                    new BuiltCase(format.exercise().nameOf(last).replace(' ', '-') + "-sunk-last", game(heap, order)));
        }
        for (Symmetry symmetry : Symmetry.all()) {
            GameRecord four = symmetry.apply(GameRecord.of(format, FOUR_IN_CORNERS));
            GameRecord patrol = symmetry.apply(GameRecord.of(format, PATROL_BOAT_IN_CORNER));
            builtCases.add(new BuiltCase("ships-in-corners-carrier-" + symmetry.name(), game(four, missesFirst(four))));
            builtCases.add(
                    new BuiltCase("ships-on-edges-patrol-boat-" + symmetry.name(), game(patrol, fleets.everyShot())));
        }
        return builtCases;
    }

    @Override
    public List<BuiltCase> extremeCases() {
        return joined(builtCases().subList(0, 2), withRepeatsAndOpenEnds(plainFleet()));
    }

    private List<BuiltCase> withRepeatsAndOpenEnds(GameRecord fleet) {
        List<Move> hits = hits(fleet);
        // On a board without water this is a hit, and the cases are then open or invalid.
        List<Move> miss = missesFirst(fleet).subList(0, 1);
        return List.of(
                new BuiltCase("repeated-misses", game(fleet, joined(joined(miss, miss), hits))),
                new BuiltCase(
                        "open-repeated-hits",
                        game(
                                fleet,
                                hits.stream()
                                        .flatMap(hit -> Stream.of(hit, hit))
                                        .toList())),
                new BuiltCase(
                        "open-shot-at-a-sunk-ship",
                        game(fleet, joined(hits.subList(0, ships(fleet).get(0).length()), hits))),
                new BuiltCase("open-ships-left-afloat", game(fleet, joined(miss, hits.subList(1, hits.size())))),
                new BuiltCase("open-shots-after-the-end", game(fleet, hits).followedBy(miss)));
    }

    private GameRecord plainFleet() {
        return format.isStandard() ? GameRecord.of(format, STAIRS) : fleets.random(new Random(0));
    }

    @Override
    public GameRecord sample() {
        GameRecord fleet = fleets.random(new Random(1));
        List<Move> shots = hits(fleet);
        List<Move> misses = fleets.misses(fleet);
        for (int i = 0; i < Math.min(2, misses.size()); i++) {
            shots.add(Math.min(2 * i, shots.size() - 1), misses.get(i * (misses.size() - 1)));
        }
        return game(fleet, shots);
    }

    @Override
    public GameRecord opening(Random random) {
        return fleets.random(random);
    }

    @Override
    public GameRecord random(Random random, boolean mayBeOpen) {
        return playedAtRandom(opening(random), random, mayBeOpen);
    }

    @Override
    public GameRecord unusual(Random random, boolean mayBeOpen) {
        return playedAtRandom(fleets.lopsided(random), random, mayBeOpen);
    }

    private GameRecord playedAtRandom(GameRecord fleet, Random random, boolean mayBeOpen) {
        List<Move> shots = hits(fleet);
        List<Move> misses = fleets.misses(fleet);
        Collections.shuffle(misses, random);
        int repeats = mayBeOpen ? Math.min(misses.size(), random.nextInt(4)) : 0;
        shots.addAll(misses.subList(0, random.nextInt(misses.size() + 1 - repeats)));
        for (int i = 0; i < repeats; i++) {
            shots.add(shots.get(random.nextInt(format.exercise().shipCells())));
        }
        Collections.shuffle(shots, random);
        return game(fleet, shots);
    }

    /** The fleet and these shots, up to the one that ends the game. */
    private static GameRecord game(GameRecord fleet, List<Move> shots) {
        GameRecord all = fleet.followedBy(shots);
        long beforeTheEnd = all.outcomes().stream()
                .takeWhile(outcome -> !(outcome instanceof Outcome.Hit hit && hit.fleetIsSunk()))
                .count();
        return all.with(all.moves().stream().limit(beforeTheEnd + 1).toList());
    }

    /** A hit on each ship, then a second on each, and so on. */
    private static List<Move> inTurn(GameRecord fleet) {
        return IntStream.range(0, fleet.setup().size())
                .boxed()
                .<Move>flatMap(offset -> ships(fleet).stream()
                        .filter(ship -> offset < ship.length())
                        .map(ship -> new Move.Fire(0, ship.cell(offset))))
                .toList();
    }

    private List<Move> missesFirst(GameRecord fleet) {
        return joined(fleets.misses(fleet), hits(fleet));
    }

    private static List<Move> reversed(List<Move> moves) {
        List<Move> reversed = new ArrayList<>(moves);
        Collections.reverse(reversed);
        return reversed;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
