package battleship.tournament.ranking;

import battleship.grade.result.GradedSubmission;
import battleship.program.submission.Student;
import battleship.tournament.yardstick.Yardstick;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who a bot is.
 *
 * @param name no other bot of the tournament has it
 * @param submission null for a yardstick
 * @param flush how its language sends a line at once; empty if that is not known
 */
public record Entrant(String name, @Nullable GradedSubmission submission, String flush) {
    public static Entrant of(Yardstick yardstick) {
        return new Entrant(yardstick.label(), null, "");
    }

    /** A yardstick has none. */
    public Student student() {
        return Objects.requireNonNull(submission).student();
    }

    /** Which of its programs played, and why; empty if there was only one. */
    public String choice() {
        return submission == null ? "" : submission.choice();
    }

    public boolean isBuiltIn() {
        return submission == null;
    }
}
