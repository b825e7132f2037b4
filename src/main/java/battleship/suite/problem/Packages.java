package battleship.suite.problem;

import battleship.game.exercise.ComparingRule;
import battleship.game.exercise.ExerciseFile;
import battleship.game.exercise.Exercises;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.process.Limits;
import battleship.suite.checker.Checker;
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
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestCase;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the packages in a test suite say of each case. Once it is made, any thread may ask about a case. */
public final class Packages {
    private final TestSuite suite;
    private final @Nullable Checker chosen;
    private final Refusals refusals;
    private final Map<ProblemPackage, List<PackagedCase>> cases;
    private final Map<TestCase, SourcedValue<Comparing>> comparing = new LinkedHashMap<>();
    private final Map<TestCase, Boolean> secret = new HashMap<>();

    /** With a {@code chosen} checker the judging is plain, and a setting that cannot be obeyed is only warned of. */
    public Packages(TestSuite suite, @Nullable Checker chosen, Consumer<String> warnings) throws UserException {
        this.suite = suite;
        this.chosen = chosen;
        this.refusals = new Refusals(chosen != null, warnings);
        this.cases = new PackageFinder(suite, refusals).casesByPackage();
        // The kattis rule takes its arguments from the package, unless it was given some.
        boolean asked = chosen == null || chosen.equals(Checker.of(ComparingRule.KATTIS));
        for (var entry : cases.entrySet()) {
            for (PackagedCase one : entry.getValue()) {
                refusals.attempt(() -> asked ? entry.getKey().comparingOf(one) : Optional.empty())
                        .ifPresent(stated -> comparing.put(one.input(), stated));
                refusals.attempt(() -> entry.getKey().isSecret(one))
                        .ifPresent(hidden -> secret.put(one.input(), hidden));
            }
        }
    }

    Optional<Checker> chosen() {
        return Optional.ofNullable(chosen);
    }

    /** The packages' folders, which may lie above the tests that were named. */
    public List<Path> roots() {
        return cases.keySet().stream().map(one -> one.root().path()).toList();
    }

    boolean isEmpty() {
        return cases.isEmpty();
    }

    /** Empty if no package says how. */
    public Optional<Comparing> comparingOf(TestCase testCase) {
        return Optional.ofNullable(comparing.get(testCase)).map(SourcedValue::value);
    }

    /** The validator of the first interactive problem, if there is one. */
    public Optional<String> interactiveValidator() {
        return comparing.values().stream()
                .map(SourcedValue::value)
                .filter(Comparing::isInteractive)
                .map(Comparing::description)
                .findFirst();
    }

    /** Each way of comparing that is stated, in the order of the cases. */
    List<SourcedValue<Comparing>> waysOfComparing() {
        return comparing.values().stream().distinct().toList();
    }

    boolean sayHowToCompareEveryCase() {
        return comparing.size() == suite.cases().size();
    }

    /** The cases that students may not see. */
    public Set<TestCase> secretCases() {
        return suite.cases().stream()
                .filter(input ->
                        Objects.requireNonNullElseGet(secret.get(input), () -> SecretCases.isSecret(input, suite)))
                .collect(Collectors.toSet());
    }

    /** Refuses a package whose programs need more than a case on stdin. */
    void checkRunning() throws UserException {
        for (var entry : cases.entrySet()) {
            entry.getKey().checkRunning(entry.getValue());
        }
    }

    /** The limit that they state. */
    Optional<SourcedValue<Long>> limit(Limit limit) throws UserException {
        List<SourcedValue<Long>> stated = new ArrayList<>();
        for (var entry : cases.entrySet()) {
            stated.addAll(statedBy(entry.getKey(), entry.getValue(), limit));
        }
        return common(limit, stated);
    }

    /** The time limit that they state, or else derive from solutions that are timed under these limits. */
    Optional<SourcedValue<Long>> timeLimit(SolutionTimer timer, Limits whileTimed) throws IOException {
        List<SourcedValue<Long>> all = new ArrayList<>();
        for (var entry : cases.entrySet()) {
            List<SourcedValue<Long>> stated = statedBy(entry.getKey(), entry.getValue(), Limit.TIME);
            int others = entry.getValue().size() - stated.size();
            all.addAll(stated);
            if (others > 0) {
                entry.getKey()
                        .derivedTimeLimit(timer, whileTimed)
                        .ifPresent(derived -> all.addAll(Collections.nCopies(others, derived)));
            }
        }
        return common(Limit.TIME, all);
    }

    private List<SourcedValue<Long>> statedBy(ProblemPackage owner, List<PackagedCase> own, Limit limit)
            throws UserException {
        List<SourcedValue<Long>> stated = new ArrayList<>();
        for (PackagedCase one : own) {
            refusals.attempt(() -> owner.limitOf(one, limit)).ifPresent(stated::add);
        }
        return stated;
    }

    /** A grading has one limit of each kind, so cases that need different ones are refused. */
    private Optional<SourcedValue<Long>> common(Limit limit, List<SourcedValue<Long>> stated) throws UserException {
        if (stated.isEmpty()) {
            return Optional.empty();
        }
        SourcedValue<Long> first = stated.get(0);
        if (stated.size() < suite.cases().size()) {
            stated.add(new SourcedValue<>(limit.byDefault(), "default"));
        }
        if (stated.stream().anyMatch(other -> !other.value().equals(first.value()))) {
            refusals.refuse(new UserException(
                    first.source() + ": this " + limit.label() + " of " + limit.describe(first.value())
                            + " does not hold for all of the cases, and a grading has only one; grade them apart"
                            + (limit.flag().isEmpty() ? "" : ", or give " + limit.flag())));
        }
        return stated.stream().max(Comparator.comparing(SourcedValue::value));
    }

    /** The points of all the packages together, if any has some. Every other case is then worth one. */
    Optional<SourcedValue<TestGroup>> points() throws UserException {
        List<TestGroup> groups = new ArrayList<>();
        List<String> sources = new ArrayList<>();
        Set<InputFile> others = new LinkedHashSet<>(cases.isEmpty() ? List.of() : suite.cases());
        for (var entry : cases.entrySet()) {
            refusals.attempt(() -> pointsOf(entry.getKey(), entry.getValue())).ifPresent(stated -> {
                groups.add(stated.value());
                sources.add(stated.source());
                entry.getValue().forEach(one -> others.remove(one.input()));
            });
        }
        if (groups.isEmpty()) {
            return Optional.empty();
        }
        if (!others.isEmpty()) {
            groups.add(TestGroup.of("other cases", GroupRule.SUM, List.copyOf(others), 1));
            sources.add("and one for each of " + Messages.count(others.size(), "other case"));
        }
        return Optional.of(new SourcedValue<>(new TestGroup("", GroupRule.SUM, groups), String.join(", ", sources)));
    }

    private Optional<SourcedValue<TestGroup>> pointsOf(ProblemPackage owner, List<PackagedCase> own)
            throws UserException {
        SourcedValue<TestGroup> stated =
                owner.points(own, cases.size() > 1 ? owner.root() + "/" : "").orElse(null);
        if (stated == null) {
            return Optional.empty();
        }
        if (!isAllInSuite(owner.scoredFolder())) {
            refusals.warn(stated.source() + ": warning: the points are not used, as that takes grading all of "
                    + owner.scoredFolder());
            return Optional.empty();
        }
        if (stated.value().maximum() == 0) {
            throw new UserException(stated.source() + ": even a right program would get no points");
        }
        return Optional.of(stated);
    }

    private boolean isAllInSuite(PackagePath folder) {
        return suite.kind() != TestSuite.Kind.FILE
                && suite.root().absoluteForms().stream().anyMatch(folder.path()::startsWith);
    }

    /** The exercise files that govern some folder of the suite. */
    List<ExerciseFile> exercises() {
        return suite.cases().stream()
                .map(input -> input.folder().exercises())
                .distinct()
                .flatMap(Exercises::files)
                .distinct()
                .toList();
    }

    /** Those among them that change the game or its wording. */
    public List<ExerciseFile> variants() {
        return exercises().stream().filter(file -> !file.format().isStandard()).toList();
    }
}
