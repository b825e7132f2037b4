package battleship.game.format.sonar;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.grid.Fleets;
import battleship.game.format.grid.Symmetry;
import battleship.game.rules.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

record SonarGenerator(Format format, Fleets fleets) implements CaseGenerator {

    /** Legal with every orientation swapped too, so that this mistake gives an answer that shows it. */
    private static final String EITHER_WAY = "a3 3 v,d8 3 v,a9 2 h,h8 3 v,g1 4 v,c1 2 v,i5 2 v,a6 2 h,e3 4 v,c5 5 v";

    /** A ship of each length in a corner. */
    private static final String CORNERS = "a8 2 v,d2 2 h,g2 3 h,f7 4 h,j1 2 h,j5 3 h,a1 5 h,a10 4 v,h10 3 v,h7 2 h";

    // In each of these, one cell alone is nearest to the water on a line from a1, at every distance from 5 down.
    private static final String ALONG_THE_EDGE =
            "e8 5 v,h10 3 v,i3 2 v,g1 4 v,g3 4 h,c7 2 h,i5 2 h,a6 3 h,e10 2 v,a10 3 v";
    private static final String DIAGONAL = "c10 5 v,g3 4 v,c7 2 h,a7 4 h,f6 3 v,i10 2 v,e8 2 v,h8 3 v,h1 3 v,j5 2 h";
    private static final String OBLIQUE = "j9 2 h,c6 3 h,c10 4 v,g1 3 v,g5 2 v,h7 4 h,e7 2 v,g3 2 v,j3 5 h,a7 3 h";

    @Override
    public List<BuiltCase> builtCases() {
        if (!format.isStandard()) {
            return extremeCases();
        }
        List<BuiltCase> builtCases = new ArrayList<>(extremeCases());
        addInEveryPosition("ships-in-corners-longest-", CORNERS, builtCases);
        addInEveryPosition("distance-5-along-the-edge-", ALONG_THE_EDGE, builtCases);
        addInEveryPosition("distance-5-diagonal-", DIAGONAL, builtCases);
        addInEveryPosition("distance-5-oblique-", OBLIQUE, builtCases);

        return builtCases;
    }

    @Override
    public List<BuiltCase> extremeCases() {
        GameRecord plain = format.isStandard() ? GameRecord.of(format, EITHER_WAY) : opening(new Random(0));
        List<Move> hitsFirst = fleets.everyShot();
        hitsFirst.sort(Comparator.comparing(Set.copyOf(fleets.misses(plain))::contains));
        return List.of(
                new BuiltCase("every-cell", plain.followedBy(fleets.everyShot())),
                new BuiltCase("no-shots", plain),
                new BuiltCase("one-shot", plain.followedBy(List.of(hitsFirst.get(hitsFirst.size() - 1)))),
                new BuiltCase("misses-after-every-ship-is-sunk", plain.followedBy(hitsFirst)));
    }

    @Override
    public GameRecord sample() {
        Random random = new Random(1);
        GameRecord fleet = opening(random);
        List<Move> shots = Stream.of(Fleets.hits(fleet), fleets.misses(fleet))
                .flatMap(alike -> shuffled(alike, random).stream().limit(4))
                .toList();
        return fleet.followedBy(shuffled(shots, random));
    }

    @Override
    public GameRecord opening(Random random) {
        GameRecord fleet = fleets.random(random);
        return fleet.with(shuffled(fleet.moves(), random));
    }

    @Override
    public GameRecord unusual(Random random, boolean mayBeOpen) {
        GameRecord fleet = fleets.lopsided(random);
        return fleet.with(shuffled(fleet.moves(), random)).followedBy(shuffled(fleets.everyShot(), random));
    }

    @Override
    public GameRecord random(Random random, boolean mayBeOpen) {
        GameRecord fleet = opening(random);
        List<Move> shots = shuffled(fleets.everyShot(), random);
        return fleet.followedBy(shots.subList(0, 1 + random.nextInt(shots.size())));
    }

    /** A fault that takes several hits to show often shows after one, in the water just past a ship's end. */
    @Override
    public Stream<GameRecord> simplerThan(GameRecord game) {
        if (game.moves().size() <= format.fleetSize() + 2) {
            return Stream.empty();
        }
        GameRecord fleet = game.with(game.moves().subList(0, format.fleetSize()));
        return Fleets.ships(fleet).stream()
                .flatMap(ship ->
                        Stream.of(List.of(ship.bow(), ship.cell(-1)), List.of(ship.stern(), ship.cell(ship.length()))))
                .filter(cells -> cells.get(1).isOn(game.setup().size()))
                .map(cells -> fleet.followedBy(
                        cells.stream().<Move>map(cell -> new Move.Fire(0, cell)).toList()));
    }

    private void addInEveryPosition(String name, String fleet, List<BuiltCase> builtCases) {
        for (Symmetry symmetry : Symmetry.all()) {
            builtCases.add(new BuiltCase(
                    name + symmetry.name(),
                    symmetry.apply(GameRecord.of(format, fleet)).followedBy(fleets.everyShot())));
        }
    }

    private static List<Move> shuffled(List<Move> moves, Random random) {
        List<Move> shuffled = new ArrayList<>(moves);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }
}
