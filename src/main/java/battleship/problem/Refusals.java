package battleship.problem;

import battleship.io.UserException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What becomes of a setting that cannot be obeyed. It ends the grading, unless the user has asked for plain judging. */
final class Refusals {
    private static final String ADVICE = "; --compare RULE judges plainly, without it";

    private final boolean plainly;
    private final Consumer<String> warnings;
    private final Set<String> said = new HashSet<>();

    interface Step<T> {
        Optional<T> run() throws UserException;
    }

    interface Check {
        void run() throws UserException;
    }

    Refusals(boolean plainly, Consumer<String> warnings) {
        this.plainly = plainly;
        this.warnings = warnings;
    }

    boolean judgesPlainly() {
        return plainly;
    }

    void refuse(UserException reason) throws UserException {
        if (!plainly) {
            throw reason.getMessage().endsWith(ADVICE) ? reason : new UserException(reason.getMessage() + ADVICE);
        }
        warn("warning: judging without this: " + reason.getMessage());
    }

    /** What the step gives, or nothing if a setting in it is refused and passed over. */
    <T> Optional<T> attempt(Step<T> step) throws UserException {
        try {
            return step.run();
        } catch (UserException reason) {
            refuse(reason);
            return Optional.empty();
        }
    }

    void check(Check check) throws UserException {
        try {
            check.run();
        } catch (UserException reason) {
            refuse(reason);
        }
    }

    void warn(String warning) {
        if (said.add(warning)) {
            warnings.accept(warning);
        }
    }
}
