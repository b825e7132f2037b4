package battleship.suite.problem;

import battleship.game.exercise.ExerciseFile;
import battleship.program.process.Limits;
import battleship.suite.checker.Checker;
import battleship.suite.problem.kattis.DerivedTimeLimit;
import battleship.suite.problem.model.Comparing;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.score.Score;
import battleship.suite.score.TestGroup;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The limits and points of a grading. A flag beats the package, which beats our default.
 *
 * @param given the limits that a flag or a package sets
 * @param origins what came from where; empty if no package or exercise has a say
 */
public record LimitsAndPoints(
        Map<Limit, Long> given, Optional<TestGroup> points, PartialCredit partialCredit, List<Origin> origins) {
    public static final LimitsAndPoints DEFAULT =
            new LimitsAndPoints(Map.of(), Optional.empty(), PartialCredit.NONE, List.of());
    private static final String BY_DEFAULT = "default";

    /** Where only expected files are graded, nothing runs and nothing earns points. */
    public static LimitsAndPoints forAnswerFiles(Packages packages) {
        List<Origin> origins = new ArrayList<>(variants(packages));
        for (SourcedValue<Comparing> way : packages.waysOfComparing()) {
            origins.add(new Origin(
                    "compare",
                    way.value().description()
                            + (way.value() instanceof Comparing.ByRule ? "" : ", for programs only; not used here"),
                    way.source()));
        }
        return new LimitsAndPoints(Map.of(), Optional.empty(), PartialCredit.NONE, origins);
    }

    public static LimitsAndPoints forPrograms(Packages packages, Map<Limit, Long> flags, SolutionTimer timer)
            throws IOException {
        packages.checkRunning();
        List<Origin> origins = new ArrayList<>(variants(packages));
        origins.addAll(comparing(packages));
        Map<Limit, SourcedValue<Long>> stated = new EnumMap<>(Limit.class);
        Map<Limit, Long> given = new EnumMap<>(Limit.class);
        // The time limit comes last, since solutions are timed under the others.
        for (Limit limit : List.of(Limit.MEMORY, Limit.OUTPUT, Limit.CODE, Limit.TIME)) {
            Long typed = flags.get(limit);
            Optional<SourcedValue<Long>> found = typed != null
                    ? Optional.of(new SourcedValue<>(typed, limit.flag()))
                    : limit == Limit.TIME ? packages.timeLimit(timer, whileTimed(given)) : packages.limit(limit);
            found.ifPresent(one -> {
                stated.put(limit, one);
                given.put(limit, one.value());
            });
        }
        for (Limit limit : Limit.values()) {
            SourcedValue<Long> shown = stated.getOrDefault(limit, new SourcedValue<>(limit.byDefault(), BY_DEFAULT));
            if (stated.containsKey(limit) || limit != Limit.CODE) {
                origins.add(new Origin(limit.label(), limit.describe(shown.value()), shown.source()));
            }
        }
        Optional<SourcedValue<TestGroup>> points = packages.points();
        points.ifPresent(all -> origins.add(new Origin(
                "points", Score.of(0, all.value().maximum()).maximum().toPlainString(), all.source())));
        boolean anyHasASay = !packages.isEmpty() || !packages.exercises().isEmpty();
        return new LimitsAndPoints(
                given, points.map(SourcedValue::value), PartialCredit.NONE, anyHasASay ? origins : List.of());
    }

    /** Those of a program that is run on cases of our own making. */
    public static LimitsAndPoints of(Map<Limit, Long> flags) {
        return new LimitsAndPoints(flags, Optional.empty(), PartialCredit.NONE, List.of());
    }

    /** With the share that was {@code typed}, or else those of the packages' exercises. */
    public LimitsAndPoints withPartialCredit(Optional<Double> typed, Packages packages) {
        PartialCredit credit = PartialCredit.of(typed, packages);
        return new LimitsAndPoints(
                given,
                points,
                credit,
                Stream.concat(origins.stream(), credit.origins().stream()).toList());
    }

    public Limits limits() {
        return new Limits(Duration.ofMillis(valueOf(Limit.TIME)), valueOf(Limit.MEMORY), valueOf(Limit.OUTPUT));
    }

    public long valueOf(Limit limit) {
        return given.getOrDefault(limit, limit.byDefault());
    }

    private static Limits whileTimed(Map<Limit, Long> given) {
        Limits others = of(given).limits();
        return new Limits(DerivedTimeLimit.LONGEST_RUN, others.memory(), others.output());
    }

    private static List<Origin> variants(Packages packages) {
        return packages.variants().stream()
                .map(file ->
                        new Origin("exercise", "a variant of " + file.format().name(), file.shown()))
                .toList();
    }

    private static List<Origin> comparing(Packages packages) {
        List<Origin> origins = new ArrayList<>();
        packages.waysOfComparing()
                .forEach(way -> origins.add(new Origin("compare", way.value().description(), way.source())));
        if (packages.sayHowToCompareEveryCase()) {
            return origins;
        }
        String otherwise = origins.isEmpty() ? "" : "otherwise ";
        Checker chosen = packages.chosen().orElse(null);
        if (chosen != null) {
            origins.add(new Origin(
                    "compare", (otherwise + chosen.rule().label() + " " + chosen.arguments()).strip(), "--compare"));
            return origins;
        }
        for (ExerciseFile file : packages.exercises()) {
            file.rule()
                    .ifPresent(rule -> origins.add(new Origin(
                            "compare",
                            otherwise + rule.label() + " for " + file.format().name() + " cases",
                            file.shown())));
        }
        origins.add(new Origin("compare", origins.isEmpty() ? "auto" : "auto for any other", BY_DEFAULT));
        return origins;
    }
}
