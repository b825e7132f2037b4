package battleship.problem;

import battleship.io.UserException;
import battleship.sandbox.Limits;
import battleship.score.Score;
import battleship.score.TestGroup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The limits and points of a grading. A flag beats the package, which beats our default.
 *
 * @param given the limits that a flag or a package sets
 * @param origins what came from where; empty if no package has a say
 */
public record Terms(Map<Limit, Long> given, Optional<TestGroup> points, List<Origin> origins) {
    public static final Terms DEFAULT = new Terms(Map.of(), Optional.empty(), List.of());

    private static final String BY_DEFAULT = "default";

    /** Where only expected files are graded, nothing runs and nothing earns points. */
    public static Terms forAnswerFiles(Packages packages) {
        List<Origin> origins = new ArrayList<>();
        for (Stated<Comparing> way : packages.waysOfComparing()) {
            origins.add(new Origin(
                    "compare",
                    way.value().description()
                            + (way.value() instanceof Comparing.ByRule ? "" : ", for programs only; not used here"),
                    way.source()));
        }
        return new Terms(Map.of(), Optional.empty(), origins);
    }

    public static Terms forPrograms(Packages packages, Map<Limit, Long> flags) throws UserException {
        packages.checkRunning();
        List<Origin> origins = comparing(packages);
        Map<Limit, Long> given = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            Long typed = flags.get(limit);
            Optional<Stated<Long>> stated =
                    typed != null ? Optional.of(new Stated<>(typed, limit.flag())) : packages.limit(limit);
            stated.ifPresent(one -> given.put(limit, one.value()));
            Stated<Long> shown = stated.orElse(new Stated<>(
                    limit.byDefault(),
                    BY_DEFAULT + (limit == Limit.TIME ? ", not measured on the package's solutions" : "")));
            if (stated.isPresent() || limit != Limit.CODE) {
                origins.add(new Origin(limit.label(), limit.describe(shown.value()), shown.source()));
            }
        }
        Optional<Stated<TestGroup>> points = packages.points();
        points.ifPresent(stated -> origins.add(new Origin(
                "points", Score.of(0, stated.value().maximum()).maximum().toPlainString(), stated.source())));
        return new Terms(given, points.map(Stated::value), packages.isEmpty() ? List.of() : origins);
    }

    /** Those of a program that is run on cases of our own making. */
    public static Terms of(Map<Limit, Long> flags) {
        return new Terms(flags, Optional.empty(), List.of());
    }

    public Limits limits() {
        return new Limits(Duration.ofMillis(valueOf(Limit.TIME)), valueOf(Limit.MEMORY), valueOf(Limit.OUTPUT));
    }

    public long valueOf(Limit limit) {
        return given.getOrDefault(limit, limit.byDefault());
    }

    private static List<Origin> comparing(Packages packages) {
        List<Origin> origins = new ArrayList<>();
        packages.waysOfComparing()
                .forEach(way -> origins.add(new Origin("compare", way.value().description(), way.source())));
        if (!packages.sayHowToCompareEveryCase()) {
            String which = origins.isEmpty() ? "" : "otherwise ";
            origins.add(packages.chosen()
                    .map(checker -> new Origin(
                            "compare",
                            (which + checker.rule().label() + " " + checker.arguments()).strip(),
                            "--compare"))
                    .orElse(new Origin("compare", which + "auto", BY_DEFAULT)));
        }
        return origins;
    }
}
