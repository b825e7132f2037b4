package battleship.load;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.parsing.Turn;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fleets that a test's games start from. They are drawn once, since one for sonar takes as long as a whole game. */
final class Openings {

    private static final int COUNT = 256;

    /**
     * The placements as a batch, and what the players know of each board.
     *
     * @param shots every possible shot, ready to play, by board and then by cell
     */
    record Opening(Setup setup, Batch placements, List<ShotOracle> oracles, List<Batch> shots) {}

    private final List<Opening> all;

    Openings(Format format, long seed) {
        Random random = new Random(seed);
        CaseGenerator generator = format.generator();
        List<GameRecord> games =
                Stream.generate(() -> generator.opening(random)).limit(COUNT).toList();
        List<Batch> shots = everyShot(games.get(0).setup());
        all = games.stream().map(game -> opening(game, shots)).toList();
    }

    Opening any(SplittableRandom random) {
        return all.get(random.nextInt(COUNT));
    }

    private static Batch batchOf(List<? extends Move> moves) {
        return new Batch(
                moves.stream().map(move -> new Turn(move, 0)).collect(Collectors.toUnmodifiableList()),
                List.of(),
                Ending.MORE);
    }

    private static List<Batch> everyShot(Setup setup) {
        int cells = setup.size() * setup.size();
        return IntStream.range(0, setup.boards() * cells)
                .mapToObj(shot ->
                        batchOf(List.of(new Move.Fire(shot / cells, CellSet.numbered(shot % cells, setup.size())))))
                .toList();
    }

    private static Opening opening(GameRecord game, List<Batch> shots) {
        List<ShotOracle> oracles = IntStream.range(0, game.setup().boards())
                .mapToObj(board -> new ShotOracle(game, board))
                .toList();
        return new Opening(game.setup(), batchOf(game.moves()), List.copyOf(oracles), shots);
    }
}
