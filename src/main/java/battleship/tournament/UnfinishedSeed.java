package battleship.tournament;

import battleship.program.cache.Cache;
import battleship.program.cache.CacheKey;
import battleship.tournament.board.Seed;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps a drawn seed in the cache until its tournament is over, so that the same command can go on with the same fleets.
 *
 * @param tournament what tells it from the others that use this cache
 */
public record UnfinishedSeed(Cache cache, List<?> tournament) {
    /** That of an interrupted tournament, which it says through {@code notices}, or else a new one. */
    public Seed readOrDraw(Consumer<String> notices) {
        Optional<Seed> kept = cache.read(key(), in -> new Seed(in.readLong()));
        if (kept.isPresent()) {
            notices.accept("Going on with the seed of the tournament that was interrupted.");
            return kept.get();
        }
        Seed drawn = Seed.drawn();
        cache.write(key(), out -> out.writeLong(drawn.value()));
        return drawn;
    }

    public void forget() {
        cache.remove(key());
    }

    private String key() {
        return new CacheKey().text("seed").text(tournament).hex();
    }
}
