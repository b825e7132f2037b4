package battleship.suite.problem.model;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What becomes of a setting that cannot be obeyed. It ends the grading, unless the user has asked for plain judging. */
public final class Refusals {
    private static final String ADVICE = "; --compare RULE judges plainly, without it";

    private final boolean plainly;
    private final Consumer<String> warnings;
    private final Set<String> said = new HashSet<>();

    public interface Step<T> {
        Optional<T> run() throws UserException;
    }

    public interface Check {
        void run() throws UserException;
    }

    public Refusals(boolean plainly, Consumer<String> warnings) {
        this.plainly = plainly;
        this.warnings = warnings;
    }

    public boolean judgesPlainly() {
        return plainly;
    }

    public void refuse(UserException reason) throws UserException {
        if (!plainly) {
            throw reason.getMessage().endsWith(ADVICE) ? reason : new UserException(reason.getMessage() + ADVICE);
        }
        warn("warning: judging without this: " + reason.getMessage());
    }

    /** What the step gives, or nothing if a setting in it is refused and passed over. */
    public <T> Optional<T> attempt(Step<T> step) throws UserException {
        try {
            return step.run();
        } catch (UserException reason) {
            refuse(reason);
            return Optional.empty();
        }
    }

    public void check(Check check) throws UserException {
        try {
            check.run();
        } catch (UserException reason) {
            refuse(reason);
        }
    }

    /** The settings of a file, where only these are known. */
    public Settings read(PackagePath file, String known) throws UserException {
        return refuseAllBut(known, attempt(() -> Optional.of(file.settings())).orElse(Settings.NONE), file.name());
    }

    public Settings refuseAllBut(String known, Settings settings, String whose) throws UserException {
        for (Setting other : settings.without(known).all()) {
            refuse(other.unknown(known, whose));
        }
        return settings;
    }

    public void warn(String warning) {
        if (said.add(warning)) {
            warnings.accept(warning);
        }
    }
}
