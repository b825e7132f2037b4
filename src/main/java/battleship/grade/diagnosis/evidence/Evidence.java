package battleship.grade.diagnosis.evidence;

import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.io.text.PackedText;
import battleship.suite.checker.Checker;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one run shows of a program.
 *
 * @param gameRight every outcome is there, and is right
 * @param movesRight the same, except that the line that ends the game may be in the program's own words
 * @param wrongOutcome this output alone proves that an outcome is wrong, missing or one too many
 * @param sample null if the case is no small game whose answer is the referee's, or the output is too long
 */
public record Evidence(
        boolean gameRight,
        boolean movesRight,
        boolean wrongOutcome,
        @Nullable Crash crash,
        @Nullable Sample sample) {
    /** From a case on which the program was not run. */
    public static final Evidence NONE = new Evidence(false, false, false, null, null);

    /**
     * A run, kept for the diagnosis.
     *
     * @param name its case's; empty for one of our own making
     * @param game asked for only if it is needed, which for a correct program is never
     * @param output null if it passed
     */
    public record Sample(
            String name,
            Supplier<GameRecord> game,
            Language language,
            Checker checker,
            @Nullable PackedText output) {
        public boolean passed() {
            return output == null;
        }
    }

    /** From an output that was not read. */
    public static Evidence ofUnread(boolean gameRight, Optional<Crash> crash) {
        return new Evidence(gameRight, gameRight, false, crash.orElse(null), null);
    }

    /** Whether the run ended well, and no outcome is proved wrong. */
    public boolean isWordingAlone() {
        return sample != null && !wrongOutcome && crash == null;
    }

    /** Only the sort of its crash, for a reader who may not see the case. */
    public Evidence concealed() {
        return new Evidence(gameRight, movesRight, false, crash == null ? null : crash.withoutItsWords(), null);
    }

    public Run toRun(boolean counts) {
        Sample kept = Objects.requireNonNull(sample);

        PackedText output = kept.output();
        return new Run(
                kept.name(),
                kept.game().get(),
                kept.language(),
                kept.checker(),
                output == null ? null : output.unpack(),
                crash,
                counts);
    }
}
