package battleship.problem;

import battleship.io.Escaper;
import battleship.io.Setting;
import battleship.io.UserException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.PatternSyntaxException;

/** Reads a Kattis package's own {@code submissions} folder, where a program's folder names the verdict that it should get. */
public final class ExampleSubmissions {
    private static final String OF_A_RULE = "permitted required score use_for_time_limit authors model_solution";
    private static final List<String> UNUSED = List.of("message", "language", "entrypoint");

    private final boolean legacy;
    private final Settings rules;
    private final Refusals refusals;

    private ExampleSubmissions(PackagePath folder, Consumer<String> warnings) throws UserException {
        this.refusals = new Refusals(false, warnings);
        // The grading has said what is wrong with this file, if the tests are this package's.
        this.legacy = ProblemFile.read(
                        folder.at(folder.path().resolve("..").normalize()), new Refusals(true, warning -> {}))
                .isLegacy();
        this.rules = Settings.read(folder.resolve("submissions.yaml"));
    }

    /** None unless this is such a folder. */
    public static List<ExampleSubmission> at(Path named, Consumer<String> warnings) throws UserException {
        PackagePath folder = new PackagePath(named.toAbsolutePath().normalize(), named);
        if (!(folder.has("../" + ProblemFile.NAME) || folder.has("../data/secret"))
                || folder.entries().stream()
                        .noneMatch(entry ->
                                Expectation.ofFolder(entry.name(), true).isPresent())) {
            return List.of();
        }
        ExampleSubmissions reader = new ExampleSubmissions(folder, warnings);
        List<ExampleSubmission> examples = new ArrayList<>();
        for (PackagePath kind : folder.entries()) {
            for (PackagePath program : kind.entries()) {
                String name = kind.name() + "/" + program.name();
                examples.add(new ExampleSubmission(
                        name, program.shown(), reader.expectationsOf(kind.name(), name), isPython2(program)));
            }
        }
        return examples;
    }

    /** A rule with the folder's very name changes what that name asks for. Any other adds to it. */
    private List<Expectation> expectationsOf(String folder, String name) throws UserException {
        List<Expectation> expectations = new ArrayList<>();
        add(Expectation.EVERY_CASE, rules.within(folder), Expectation.ofFolder(folder, legacy), expectations);
        for (Setting rule : rules.byName().values()) {
            if (Expectation.matches(globOf(rule), name) && !rule.key().equals(folder)) {
                add(Expectation.EVERY_CASE, rules.within(rule.key()), Optional.empty(), expectations);
            }
        }
        return expectations;
    }

    private void add(String cases, Settings rule, Optional<Expectation> base, List<Expectation> expectations)
            throws UserException {
        Expectation.read(cases, rule, base).ifPresent(expectations::add);
        for (Setting other : rule.besides(OF_A_RULE)) {
            if (UNUSED.contains(other.key()) || !cases.equals(Expectation.EVERY_CASE)) {
                refusals.warn(other.source() + ": warning: " + Escaper.quoted(other.key()) + " is not used");
            } else {
                add(globOf(other), rule.within(other.key()), Optional.empty(), expectations);
            }
        }
    }

    private static String globOf(Setting setting) throws UserException {
        try {
            var unused = Expectation.matches(setting.key(), "");
            return setting.key();
        } catch (PatternSyntaxException e) {
            throw setting.refusal("this is no pattern for names");
        }
    }

    private static boolean isPython2(PackagePath program) throws UserException {
        return program.name().endsWith(".py")
                && Files.isRegularFile(program.path())
                && program.source().lines().findFirst().orElse("").matches("#!.*python2.*");
    }
}
