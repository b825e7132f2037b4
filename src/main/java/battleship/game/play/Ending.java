package battleship.game.play;

import battleship.io.error.Faults;
import battleship.io.message.FileMessage;
import java.util.Optional;

/** What follows a stretch of a case. */
public sealed interface Ending {

    Ending MORE = new More();
    Ending COMPLETE = new Complete();

    record More() implements Ending {}

    record Complete() implements Ending {}

    /** Bad input: the user's to mend. */
    record Rejected(FileMessage problem) implements Ending {}

    /** A fault of ours. */
    record Crashed(Throwable cause) implements Ending {}

    /** What went wrong with the case in this file, if anything did. */
    static Optional<String> failureOf(Ending ending, String file) {
        if (ending instanceof Crashed crashed) {
            return Optional.of(file + ": " + Faults.report(crashed.cause()));
        }
        return ending instanceof Rejected rejected
                ? Optional.of(rejected.problem().in(file))
                : Optional.empty();
    }
}
