package battleship.suite.generator;

import battleship.game.format.GameRecord;
import battleship.game.rules.Move;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a failing case smaller, step by step, through cases that are all valid. */
public record Shrinker(boolean mayBeOpen, Oracle oracle) {

    /** Finds the first of these cases that still fails. */
    public interface Oracle {
        Optional<GameRecord> firstFailing(List<GameRecord> candidates) throws IOException;
    }

    /** A case from which no one move can be dropped, and that its format cannot simplify. */
    public GameRecord shrink(GameRecord failing) throws IOException {
        GameRecord game = failing;
        int run = game.moves().size();
        while (true) {
            Stream<GameRecord> candidates =
                    run > 0 ? withoutRuns(game, run) : game.format().generator().simplerThan(game);
            Optional<GameRecord> smaller = oracle.firstFailing(valid(candidates));
            if (smaller.isPresent()) {
                game = smaller.get();
                run = Math.max(1, Math.min(run, game.moves().size()));
            } else if (run > 0) {
                run /= 2;
            } else {
                return game;
            }
        }
    }

    /** The case without each run of this many moves, last run first; and without just its shots, for a fixed fleet. */
    private static Stream<GameRecord> withoutRuns(GameRecord game, int run) {
        int count = game.moves().size();
        return IntStream.iterate(count, end -> end > 0, end -> end - run)
                .boxed()
                .flatMap(end -> {
                    List<Move> without = new ArrayList<>(game.moves());
                    without.subList(Math.max(0, end - run), end).clear();
                    List<Move> withShips = new ArrayList<>(game.moves());
                    withShips.subList(Math.max(0, end - run), end).removeIf(move -> move instanceof Move.Fire);
                    return Stream.of(without, withShips)
                            .filter(moves -> moves.size() < count)
                            .map(game::with);
                });
    }

    private List<GameRecord> valid(Stream<GameRecord> candidates) {
        return candidates
                .filter(game -> game.format().validator().allows(game, mayBeOpen))
                .distinct()
                .toList();
    }
}
