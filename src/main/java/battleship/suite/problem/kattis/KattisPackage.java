package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.program.process.Limits;
import battleship.suite.checker.Checker;
import battleship.suite.checker.ValidatorArguments;
import battleship.suite.problem.model.Comparing;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.PackagedCase;
import battleship.suite.problem.model.ProblemPackage;
import battleship.suite.problem.model.Refusals;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.problem.model.ValidatorSource;
import battleship.suite.score.TestGroup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem in Kattis's package format, legacy or 2025-09. Drafts mix the two, so each file is read by its name. */
public final class KattisPackage implements ProblemPackage {
    private final PackagePath root;
    private final PackagePath data;
    private final Refusals refusals;
    private final ProblemFile problem;
    private final GroupFiles groups;
    private final Optional<SourcedValue<ValidatorSource>> validator;
    private final Map<Limit, Optional<SourcedValue<Long>>> limits = new EnumMap<>(Limit.class);

    public KattisPackage(PackagePath root, Refusals refusals) throws UserException {
        this.root = root;
        this.data = root.has("data") ? root.resolve("data") : root;
        this.refusals = refusals;
        this.problem = ProblemFile.read(root, refusals);
        this.groups = new GroupFiles(root, refusals);
        if (refusals.judgesPlainly()) {
            refusals.check(this::refuseInteraction);
        }
        this.validator = refusals.judgesPlainly()
                ? Optional.empty()
                : refusals.attempt(() -> KattisValidator.of(root, problem, refusals));
    }

    @Override
    public PackagePath root() {
        return root;
    }

    /** A case gets the problem's arguments, and after them those of the nearest file that has any. */
    @Override
    public Optional<SourcedValue<Comparing>> comparingOf(PackagedCase testCase) throws UserException {
        Settings own = groups.inheritedBy(testCase);
        List<Setting> given = Stream.of(
                        problem.settings().get("validator_flags"),
                        own.get("output_validator_args").or(() -> own.get("output_validator_flags")))
                .flatMap(Optional::stream)
                .toList();
        List<String> words = new ArrayList<>();
        ValidatorArguments arguments = ValidatorArguments.NONE;
        for (Setting setting : given) {
            words.addAll(setting.words());
            if (validator.isEmpty()) {
                arguments = ValidatorArguments.parse(String.join(" ", words), setting.where());
            }
        }
        String source = Stream.concat(
                        validator.stream().map(SourcedValue::source),
                        given.stream().map(Setting::source))
                .collect(Collectors.joining(", "));
        Comparing comparing = validator.isPresent()
                ? new Comparing.ByProgram(validator.get().value(), words)
                : new Comparing.ByRule(Checker.kattis(arguments), ("kattis " + arguments).strip());
        return source.isEmpty() ? Optional.empty() : Optional.of(new SourcedValue<>(comparing, source));
    }

    @Override
    public Optional<Boolean> isSecret(PackagedCase testCase) throws UserException {
        return groups.inheritedBy(testCase).flag("full_feedback", false) ? Optional.of(false) : Optional.empty();
    }

    @Override
    public Optional<SourcedValue<Long>> limitOf(PackagedCase testCase, Limit limit) throws UserException {
        if (!limits.containsKey(limit)) {
            limits.put(limit, statedLimits().of(limit));
        }
        return limits.getOrDefault(limit, Optional.empty());
    }

    @Override
    public Optional<SourcedValue<Long>> derivedTimeLimit(SolutionTimer timer, Limits whileTimed) throws IOException {
        return DerivedTimeLimit.of(root, data, problem).measure(timer, whileTimed);
    }

    @Override
    public void checkRunning(List<PackagedCase> cases) throws UserException {
        refusals.check(() -> statedLimits().check(refusals));
        refusals.check(this::checkLanguages);
        refusals.check(() -> problem.refuseConstantsUsedIn(root));
        refusals.check(() -> refuseIfFilled(root.resolve("include"), "files that are added to each submission"));
        refusals.check(() -> refuseIfFilled(root.resolve("static_validator"), "validators of source code"));
        for (PackagedCase testCase : cases) {
            refusals.check(() -> checkInput(testCase));
        }
    }

    @Override
    public Optional<SourcedValue<TestGroup>> points(List<PackagedCase> cases, String prefix) throws UserException {
        return new KattisPoints(problem, groups, data, prefix).of(cases);
    }

    @Override
    public PackagePath scoredFolder() {
        return data.has("secret") ? data.resolve("secret") : data;
    }

    private KattisLimits statedLimits() throws UserException {
        return new KattisLimits(root, problem.settings().within("limits"));
    }

    private void refuseInteraction() throws UserException {
        Optional<Setting> interactive = problem.interactive();
        if (interactive.isPresent()) {
            throw interactive.get().refusal("a dialogue needs the package's validator");
        }
    }

    private void checkLanguages() throws UserException {
        if (!Set.of("all").containsAll(problem.settings().words("languages"))) {
            throw problem.settings().at("languages").refusal("allowing only some is not supported");
        }
    }

    private void checkInput(PackagedCase testCase) throws UserException {
        Settings settings = groups.inheritedBy(testCase);
        if (!settings.words("args").isEmpty()) {
            throw settings.at("args").refusal("arguments for the submission are not supported");
        }
        for (PackagePath files : testCase.companion(".files").stream().toList()) {
            refuseIfFilled(files, "input files beside stdin");
        }
    }

    private static void refuseIfFilled(PackagePath folder, String what) throws UserException {
        if (!folder.entries().isEmpty()) {
            throw new UserException(folder + ": " + what + " are not supported");
        }
    }
}
