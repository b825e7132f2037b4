package battleship.load;

import battleship.format.Batch;
import battleship.format.CaseGenerator;
import battleship.format.Ending;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Turn;
import battleship.rules.Move;
import battleship.rules.Setup;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fleets that a test's games start from. They are drawn once, since one for sonar takes as long as a whole game. */
final class Openings {

    private static final int COUNT = 256;

    /** The placements as a batch, and what the players know of each board. */
    record Opening(Setup setup, Batch placements, List<ShotOracle> oracles) {}

    private final List<Opening> all;

    Openings(Format format, long seed) {
        Random random = new Random(seed);
        CaseGenerator generator = format.generator();
        all = Stream.generate(() -> opening(generator.opening(random)))
                .limit(COUNT)
                .toList();
    }

    Opening any(SplittableRandom random) {
        return all.get(random.nextInt(COUNT));
    }

    static Batch batchOf(List<? extends Move> moves) {
        return new Batch(
                moves.stream().map(move -> new Turn(move, 0)).collect(Collectors.toUnmodifiableList()),
                List.of(),
                Ending.MORE);
    }

    private static Opening opening(GameRecord game) {
        List<ShotOracle> oracles = IntStream.range(0, game.setup().boards())
                .mapToObj(board -> new ShotOracle(game, board))
                .toList();
        return new Opening(game.setup(), batchOf(game.moves()), List.copyOf(oracles));
    }
}
