package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.Refusals;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.problem.model.ValidatorSource;
import java.util.List;
import java.util.Optional;

/** Finds a Kattis package's own output validator. */
final class KattisValidator {
    private KattisValidator() {}

    /** Empty if the default validator judges. */
    static Optional<SourcedValue<ValidatorSource>> of(PackagePath root, ProblemFile problem, Refusals refusals)
            throws UserException {
        Settings settings = problem.settings();
        List<String> words = settings.words("validation");
        PackagePath one = root.resolve("output_validator");
        PackagePath folder = one.entries().isEmpty() ? root.resolve("output_validators") : one;
        if (words.contains("score")) {
            throw settings.at("validation").refusal("'score', points that a validator gives, is not supported");
        }
        Optional<Setting> interactive = problem.interactive();
        if (interactive.isPresent() && (folder.entries().isEmpty() || words.contains("default"))) {
            throw interactive.get().refusal("an interactive problem needs a validator of its own, in " + one);
        }
        if (folder.entries().isEmpty()) {
            if (words.contains("custom")) {
                throw settings.at("validation")
                        .refusal("'custom' asks for an output validator, and " + folder + " holds none");
            }
            return Optional.empty();
        }
        if (words.contains("default")) {
            refusals.warn(folder + ": warning: not used, as "
                    + settings.at("validation").source() + " asks for the default validator");
            return Optional.empty();
        }
        if (words.isEmpty() && problem.isLegacy() && interactive.isEmpty()) {
            throw new UserException(folder + ": a validator is used only if " + root.resolve(ProblemFile.NAME)
                    + " says 'validation: custom'; add that line, or 'validation: default'");
        }
        ValidatorSource source = new ValidatorSource(
                folder,
                folder.equals(one) ? ValidatorSource.Kind.KATTIS : ValidatorSource.Kind.KATTIS_SEVERAL,
                new KattisLimits(root, settings.within("limits")).ofValidator(),
                problem.scoring().isPresent(),
                interactive.isPresent());
        return Optional.of(new SourcedValue<>(
                source, settings.get("validation").map(Setting::source).orElse("the package's own validator")));
    }
}
