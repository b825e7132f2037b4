package battleship.grade.referee;

import battleship.game.format.GameRecord;
import battleship.game.format.Violation;
import battleship.io.text.Bytes;
import java.util.Optional;

/**
 * A case as its judge would write it, up to the game's end, and its answer. Both may be too large for the heap.
 *
 * @param heading what comes before the {@code moveLines}
 * @param game the case, if it {@linkplain GameRecord#isSmall is small}
 */
public record RecordedGame(int moves, Bytes heading, Bytes moveLines, Bytes answer, Optional<GameRecord> game) {
    /** The first thing in it that the statement leaves open. Only a small case is examined for that. */
    public Optional<String> whyOpen() {
        return game.stream()
                .flatMap(small -> small.format().validator().validate(small).stream())
                .filter(Violation::open)
                .map(Violation::message)
                .findFirst();
    }
}
