package battleship.format.solo;

import battleship.format.CaseGenerator;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.grid.FleetGenerator;
import battleship.format.grid.Symmetry;
import battleship.rules.Move;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

record SoloGenerator(Format format) implements CaseGenerator {

    /** Legal with every orientation swapped too, so that this mistake gives an answer that shows it. */
    private static final String STAIRS = "A1 h B2 h C3 h D4 h E5 h";

    private static final String HEAP = "C3 h D3 h E3 h F3 h E6 v";
    private static final String END_TO_END = "E1 h E6 h B10 v E10 v H10 v";
    private static final String FOUR_IN_CORNERS = "A1 h A10 v J8 h H1 v A7 h";
    private static final String PATROL_BOAT_IN_CORNER = "J4 h D10 v E1 v A5 h A1 h";

    @Override
    public List<BuiltCase> builtCases() {
        GameRecord stairs = GameRecord.of(format, STAIRS);
        GameRecord heap = GameRecord.of(format, HEAP);
        List<Move> hits = hits(stairs);
        List<BuiltCase> builtCases = new ArrayList<>(List.of(
                new BuiltCase("shortest-game", game(stairs, hits)),
                new BuiltCase("longest-game", game(stairs, missesFirst(stairs))),
                new BuiltCase("ships-sunk-from-the-stern-last-first", game(stairs, reversed(hits))),
                new BuiltCase("ships-hit-in-turn", game(heap, inTurn(heap))),
                new BuiltCase("touching-ships", game(heap, FleetGenerator.everyShot())),
                new BuiltCase(
                        "ships-end-to-end",
                        game(GameRecord.of(format, END_TO_END), reversed(FleetGenerator.everyShot()))),
                new BuiltCase("repeated-misses", game(stairs, joined(List.of(miss(stairs), miss(stairs)), hits))),
                new BuiltCase(
                        "open-repeated-hits",
                        game(
                                stairs,
                                hits.stream()
                                        .flatMap(hit -> Stream.of(hit, hit))
                                        .toList())),
                new BuiltCase("open-shot-at-a-sunk-ship", game(stairs, joined(hits.subList(0, 5), hits))),
                new BuiltCase(
                        "open-ships-left-afloat",
                        game(stairs, joined(List.of(miss(stairs)), hits.subList(1, hits.size())))),
                new BuiltCase(
                        "open-shots-after-the-end",
                        stairs.with(joined(game(stairs, hits).moves(), List.of(miss(stairs)))))));
        for (int last = 0; last < ShipType.FLEET.size(); last++) {
            List<Move> order = new ArrayList<>(hits(heap));
            Move middle = new Move.Fire(0, ship(heap, last).cell(1));
            order.remove(middle);
            order.add(middle);
            builtCases.add(
                    new BuiltCase(ShipType.FLEET.get(last).name().replace(' ', '-') + "-sunk-last", game(heap, order)));
        }
        for (Symmetry symmetry : Symmetry.all()) {
            GameRecord four = symmetry.apply(GameRecord.of(format, FOUR_IN_CORNERS));
            GameRecord patrol = symmetry.apply(GameRecord.of(format, PATROL_BOAT_IN_CORNER));
            builtCases.add(new BuiltCase("ships-in-corners-carrier-" + symmetry.name(), game(four, missesFirst(four))));
            builtCases.add(new BuiltCase(
                    "ships-on-edges-patrol-boat-" + symmetry.name(), game(patrol, FleetGenerator.everyShot())));
        }
        return builtCases;
    }

    @Override
    public GameRecord opening(Random random) {
        return new GameRecord(format, SoloParser.SETUP, FleetGenerator.classic().draw(random));
    }

    @Override
    public GameRecord random(Random random, boolean mayBeOpen) {
        GameRecord fleet = opening(random);
        List<Move> shots = hits(fleet);
        List<Move> misses = FleetGenerator.everyShot();
        misses.removeAll(shots);
        Collections.shuffle(misses, random);
        int repeats = mayBeOpen ? random.nextInt(4) : 0;
        shots.addAll(misses.subList(0, random.nextInt(misses.size() + 1 - repeats)));
        for (int i = 0; i < repeats; i++) {
            shots.add(shots.get(random.nextInt(ShipType.CELLS)));
        }
        Collections.shuffle(shots, random);
        return game(fleet, shots);
    }

    /** The fleet and these shots, up to the one that ends the game. */
    private static GameRecord game(GameRecord fleet, List<Move> shots) {
        GameRecord all = fleet.with(joined(fleet.moves(), shots));
        int played = all.movesUntilEnd();
        return played < 0 ? all : all.with(all.moves().subList(0, played));
    }

    private static Ship ship(GameRecord fleet, int number) {
        return ((Move.Place) fleet.moves().get(number)).ship();
    }

    /** Ship by ship, from bow to stern. */
    private static List<Move> hits(GameRecord fleet) {
        List<Move> hits = new ArrayList<>();
        for (int number = 0; number < ShipType.FLEET.size(); number++) {
            ship(fleet, number).cells().forEach(cell -> hits.add(new Move.Fire(0, cell)));
        }
        return hits;
    }

    /** A hit on each ship, then a second on each, and so on. */
    private static List<Move> inTurn(GameRecord fleet) {
        List<Move> hits = new ArrayList<>();
        for (int offset = 0; hits.size() < ShipType.CELLS; offset++) {
            for (int number = 0; number < ShipType.FLEET.size(); number++) {
                if (offset < ship(fleet, number).length()) {
                    hits.add(new Move.Fire(0, ship(fleet, number).cell(offset)));
                }
            }
        }
        return hits;
    }

    private static List<Move> missesFirst(GameRecord fleet) {
        List<Move> shots = FleetGenerator.everyShot();
        shots.removeAll(hits(fleet));
        return joined(shots, hits(fleet));
    }

    private static Move miss(GameRecord fleet) {
        return missesFirst(fleet).get(0);
    }

    private static List<Move> reversed(List<Move> moves) {
        List<Move> reversed = new ArrayList<>(moves);
        Collections.reverse(reversed);
        return reversed;
    }

    private static List<Move> joined(List<Move> first, List<Move> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
