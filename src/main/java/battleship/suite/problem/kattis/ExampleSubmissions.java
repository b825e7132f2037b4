package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.program.submission.EntryPoint;
import battleship.program.submission.Upload;
import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.problem.model.Expectation;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.Refusals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Reads a Kattis package's own {@code submissions} folder, where a program's folder names the verdict that it should get. */
public final class ExampleSubmissions {
    private static final String RULES = "submissions.yaml";
    private static final String OF_A_RULE =
            "permitted required score use_for_time_limit authors model_solution language entrypoint";

    private final boolean legacy;
    private final Settings rules;
    private final Refusals refusals;

    /** What the rules that match one submission ask of it. */
    private record Demands(List<Expectation> expectations, List<String> timedCases) {}

    private ExampleSubmissions(PackagePath folder, Consumer<String> warnings) throws UserException {
        this.refusals = new Refusals(false, warnings);
        // The grading has said what is wrong with this file, if the tests are this package's.
        this.legacy = ProblemFile.read(
                        folder.at(folder.path().resolve("..").normalize()), new Refusals(true, warning -> {}))
                .isLegacy();
        this.rules = folder.resolve(RULES).settings();
    }

    /** None unless this is such a folder. */
    public static List<ExampleSubmission> at(Path named, Consumer<String> warnings) throws UserException {
        return in(new PackagePath(named.toAbsolutePath().normalize(), named), warnings);
    }

    static List<ExampleSubmission> in(PackagePath folder, Consumer<String> warnings) throws UserException {
        if (!(folder.has("../" + ProblemFile.NAME) || folder.has("../data/secret") || folder.has("../data/sample"))
                || folder.entries().stream()
                        .noneMatch(entry -> entry.name().equals(RULES)
                                || Expectation.ofFolder(entry.name(), true).isPresent())) {
            return List.of();
        }
        ExampleSubmissions reader = new ExampleSubmissions(folder, warnings);
        List<ExampleSubmission> examples = new ArrayList<>();
        for (PackagePath kind : folder.entries()) {
            for (PackagePath program : kind.entries()) {
                examples.add(reader.example(program, kind.name(), kind.name() + "/" + program.name()));
            }
            if (!Files.isDirectory(kind.path()) && !kind.name().matches("(?i).*\\.(?:ya?ml|md)|readme.*")) {
                examples.add(reader.example(kind, "", kind.name()));
            }
        }
        return examples;
    }

    /** A rule with the folder's very name changes what that name asks for. Any other adds to it. */
    private ExampleSubmission example(PackagePath program, String folder, String name) throws UserException {
        Demands demands = new Demands(new ArrayList<>(), new ArrayList<>());
        Settings metadata = rules.within(folder);
        add(Expectation.EVERY_CASE, metadata, Expectation.ofFolder(folder, legacy), demands);
        for (Setting rule : rules.all()) {
            if (Expectation.matches(globOf(rule), name) && !rule.key().equals(folder)) {
                add(Expectation.EVERY_CASE, rules.within(rule.key()), Optional.empty(), demands);
                metadata = rules.within(rule.key()).over(metadata);
            }
        }
        List<PackagePath> files = filesIn(program);
        String language = String.join(" ", metadata.words("language"));
        EntryPoint entryPoint = new EntryPoint(
                language.isEmpty() && isPython2(files) ? "python2" : language,
                String.join(" ", metadata.words("entrypoint")));
        return new ExampleSubmission(
                name, uploadsOf(program, files), entryPoint, demands.expectations, demands.timedCases);
    }

    private void add(String cases, Settings rule, Optional<Expectation> base, Demands demands) throws UserException {
        Optional<Expectation> expectation = Expectation.read(cases, rule, base);
        expectation.ifPresent(demands.expectations::add);
        if (boundsTimeLimit(rule, expectation)) {
            demands.timedCases.add(cases);
        }
        for (Setting other : rule.without(OF_A_RULE).all()) {
            if (other.key().equals("message") || !cases.equals(Expectation.EVERY_CASE)) {
                refusals.warn(other.source() + ": warning: " + Escaper.quoted(other.key()) + " is not checked");
            } else {
                add(globOf(other), rule.within(other.key()), Optional.empty(), demands);
            }
        }
    }

    /** A legacy package times its accepted submissions, and a later one all that must not run out of time. */
    private boolean boundsTimeLimit(Settings rule, Optional<Expectation> expectation) throws UserException {
        List<String> use = rule.words("use_for_time_limit");
        return use.contains("lower")
                || ((use.contains("upper") || rule.flag("use_for_time_limit", true))
                        && expectation
                                .map(Expectation::permitted)
                                .filter(permitted ->
                                        legacy ? permitted.equals(Set.of("AC")) : !permitted.contains("TLE"))
                                .isPresent());
    }

    /** Packages share files through links, which a student's submission may not have. */
    private static List<Upload> uploadsOf(PackagePath program, List<PackagePath> files) {
        return Stream.concat(
                        Stream.of(Upload.of(program.path())),
                        files.stream()
                                .filter(file -> !file.equals(program) && Files.isSymbolicLink(file.path()))
                                .map(link -> Upload.of(
                                        link.path(),
                                        program.path().relativize(link.path()).toString())))
                .toList();
    }

    private static List<PackagePath> filesIn(PackagePath program) throws UserException {
        return Files.isDirectory(program.path()) ? program.filesBelow() : List.of(program);
    }

    private static String globOf(Setting setting) throws UserException {
        try {
            var unused = Expectation.matches(setting.key(), "");
            return setting.key();
        } catch (PatternSyntaxException e) {
            throw setting.refusal("this is no pattern for names");
        }
    }

    private static boolean isPython2(List<PackagePath> files) throws UserException {
        for (PackagePath file : files) {
            if (file.name().endsWith(".py")
                    && Files.isRegularFile(file.path())
                    && EntryPoint.PYTHON_2.matcher(file.source()).lookingAt()) {
                return true;
            }
        }
        return false;
    }
}
