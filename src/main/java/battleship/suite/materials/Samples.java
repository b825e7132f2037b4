package battleship.suite.materials;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cases that students are shown. They come from no suite's seed, and any that the suite has too is given up. */
final class Samples {
    private static final int SHOWN = 3;
    private static final int CANDIDATES = 12;

    private final List<GameRecord> candidates;

    Samples(Format format) {
        CaseGenerator generator = format.generator();
        // The built cases and the statement's sample take their fleets from 0 and 1.
        Random random = new Random(2);
        // A short game on a small board could well turn up among the cases when there are more of them.
        Stream<GameRecord> longer = Stream.generate(() -> generator.random(random, false))
                .limit(CANDIDATES)
                .sorted(Comparator.comparingInt(game -> game.moves().size()))
                .skip(CANDIDATES / 2);
        candidates = Stream.concat(Stream.of(generator.sample()), longer)
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    void exclude(GameRecord ofTheSuite) {
        candidates.remove(ofTheSuite);
    }

    List<GameRecord> chosen() {
        return candidates.stream().limit(SHOWN).toList();
    }
}
