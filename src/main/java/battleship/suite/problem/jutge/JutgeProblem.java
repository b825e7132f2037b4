package battleship.suite.problem.jutge;

import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.program.process.Limits;
import battleship.suite.problem.model.Comparing;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.PackagedCase;
import battleship.suite.problem.model.ProblemPackage;
import battleship.suite.problem.model.Refusals;
import battleship.suite.problem.model.SecretCases;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.score.GroupRule;
import battleship.suite.score.TestGroup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A problem as Jutge.org keeps it: one folder of cases, with {@code handler.yml} and perhaps {@code scores.yml}. */
public final class JutgeProblem implements ProblemPackage {
    public static final String SCORES = "scores.yml";
    private static final String OPTIONS_FILE = ".ops";

    /** The options of a case's {@code .ops} file. Each may have further values after a colon, which refine the first. */
    private static final Map<String, Limit> OPTIONS =
            Map.of("--maxtime", Limit.TIME, "--maxmem", Limit.MEMORY, "--maxoutput", Limit.OUTPUT);

    /** A Python library may be named by its module or by its distribution. */
    private static final String FIND_LIBRARY =
            "import sys, importlib.util as modules, importlib.metadata as distributions;"
                    + " modules.find_spec(sys.argv[1]) or distributions.version(sys.argv[1])";

    private final PackagePath root;
    private final Refusals refusals;
    private final JutgeHandler handler;

    public JutgeProblem(PackagePath root, Refusals refusals) throws UserException {
        this.root = root;
        this.refusals = refusals;
        this.handler = JutgeHandler.read(root, refusals);
    }

    public static boolean hasOptionFiles(PackagePath folder) throws UserException {
        return folder.entries().stream().anyMatch(file -> file.name().endsWith(OPTIONS_FILE));
    }

    @Override
    public PackagePath root() {
        return root;
    }

    @Override
    public Optional<SourcedValue<Comparing>> comparingOf(PackagedCase testCase) throws UserException {
        return refusals.judgesPlainly() ? Optional.empty() : handler.comparing();
    }

    @Override
    public Optional<Boolean> isSecret(PackagedCase testCase) {
        return Optional.of(SecretCases.isSecretAtJutge(testCase.input()));
    }

    @Override
    public Optional<SourcedValue<Long>> limitOf(PackagedCase testCase, Limit limit) throws UserException {
        PackagePath file = testCase.companion(OPTIONS_FILE).orElse(null);
        Optional<SourcedValue<Long>> stated = Optional.empty();
        for (String option : file == null ? new String[0] : file.text().strip().split("\\s+", -1)) {
            String[] parts = option.split("[=:]", -1);
            if (OPTIONS.get(parts[0]) == limit) {
                stated = Optional.of(limit.parse(parts.length > 1 ? parts[1] : "", file + ":1", parts[0]));
            } else if (!OPTIONS.containsKey(parts[0]) && !parts[0].matches("|--maxcore")) {
                refusals.refuse(new UserException(file + ":1: " + Escaper.quoted(option) + " is not supported"));
            }
        }
        return stated;
    }

    @Override
    public Optional<SourcedValue<Long>> derivedTimeLimit(SolutionTimer timer, Limits limits) throws UserException {
        for (Setting factor : handler.settings().among("time_factor time_constant")) {
            refusals.refuse(factor.refusal("deriving a time limit from it is not supported; give --time-limit"));
        }
        return Optional.empty();
    }

    @Override
    public void checkRunning(List<PackagedCase> cases) throws UserException {
        refusals.check(() -> handler.settings().oneOf("source_modifier", "none"));
        refusals.check(() -> handler.settings().oneOf("compilers", "any"));
        for (Setting libraries : handler.settings().among("pylibs")) {
            for (String library : libraries.words()) {
                if (!isInstalledForPython(library)) {
                    refusals.refuse(libraries.refusal(
                            "programs may import " + Escaper.quoted(library) + ", so install it for python3"));
                }
            }
        }
    }

    /** A part's points need every case whose name begins with its prefix. */
    @Override
    public Optional<SourcedValue<TestGroup>> points(List<PackagedCase> cases, String prefix) throws UserException {
        List<TestGroup> parts = new ArrayList<>();
        for (Setting document : root.resolve(SCORES).documents()) {
            for (Setting part : document.items()) {
                parts.add(part(part, cases, prefix));
            }
        }
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of(new SourcedValue<>(
                        new TestGroup(prefix, GroupRule.SUM, parts),
                        root.resolve(SCORES).toString()));
    }

    @Override
    public PackagePath scoredFolder() {
        return root;
    }

    private TestGroup part(Setting part, List<PackagedCase> cases, String namePrefix) throws UserException {
        Settings settings = part.settings().refusingAllBut("part prefix points", "a part");
        Setting prefix = settings.require("prefix", part);
        String start = prefix.text();
        if (root.entries().stream()
                .noneMatch(file -> file.name().startsWith(start) && file.name().matches("(?i).*\\.inp?"))) {
            throw prefix.refusal("no case's name begins with " + Escaper.quoted(start));
        }
        return TestGroup.of(
                namePrefix + settings.get("part").orElse(prefix).text(),
                GroupRule.MIN,
                cases.stream()
                        .filter(one -> one.stem().startsWith(start))
                        .map(PackagedCase::input)
                        .toList(),
                settings.require("points", part).number());
    }

    private static boolean isInstalledForPython(String library) {
        try {
            return new ProcessBuilder("python3", "-I", "-c", FIND_LIBRARY, library)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException noPython) {
            return false;
        }
    }
}
