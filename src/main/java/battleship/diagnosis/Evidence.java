package battleship.diagnosis;

import battleship.format.GameRecord;
import battleship.format.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one run shows of a program. It is gathered on any thread, and recorded in case order.
 *
 * @param gameRight every outcome is there, and is right
 * @param stated null if the output was not read
 * @param wrongAndTooLarge an outcome is wrong in a case that is too large to examine
 */
public record Evidence(
        boolean gameRight,
        @Nullable Stated stated,
        List<Slip> slips,
        @Nullable Crash crash,
        boolean wrongAndTooLarge) {
    /** From a case on which the program was not run. */
    public static final Evidence NONE = new Evidence(false, null, List.of(), null, false);

    /**
     * What an output states.
     *
     * @param name its case's; empty for one of our own making
     * @param game asked for only if it is needed, which for a correct program is never
     * @param said null if it is the right answer; it may hold lines that prove to be extra text
     * @param answers how many answers it has
     * @param due how many it should have
     * @param readable how many of its answers can be read
     * @param wrong an outcome is wrong, missing or one too many
     */
    record Stated(
            String name,
            Supplier<GameRecord> game,
            @Nullable List<Statement> said,
            OwnLines own,
            long answers,
            long due,
            long readable,
            boolean wrong) {}

    public static Evidence ofAccepted(String name, Supplier<GameRecord> game) {
        return new Evidence(true, new Stated(name, game, null, OwnLines.NONE, 0, 0, 0, false), List.of(), null, false);
    }

    /** From an output that was not read. */
    public static Evidence ofUnread(boolean gameRight, Optional<Crash> crash) {
        return new Evidence(gameRight, null, List.of(), crash.orElse(null), false);
    }

    public static Evidence ofTooLarge(boolean gameRight, Optional<Crash> crash, boolean wrongOutcome) {
        return new Evidence(gameRight, null, List.of(), crash.orElse(null), wrongOutcome);
    }

    public boolean showsWrongOutcome() {
        return stated != null && stated.wrong;
    }

    /** Whether the run ended well, and no outcome that can be read is wrong. */
    public boolean isWordingAlone() {
        return stated != null && !stated.wrong && crash == null && (gameRight || stated.readable > 0);
    }
}
