package battleship.tournament.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.util.Random;
import java.util.UUID;

/** The source of all of a tournament's chance. What one use of it shows, such as a game's fleet, tells nothing of any other. */
public record Seed(long value) {
    /** Too many to try, and few enough for any reader of JSON to keep every digit. */
    private static final long SEEDS = 1_000_000_000_000_000L;

    public static Seed drawn() {
        return new Seed(new SecureRandom().nextLong(SEEDS));
    }

    public UUID digestFor(String use, int number) {
        return UUID.nameUUIDFromBytes((value + " " + number + " " + use).getBytes(UTF_8));
    }

    public Random randomFor(String use, int number) {
        return new Random(digestFor(use, number).getLeastSignificantBits());
    }
}
