package battleship.suite.problem.model;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.suite.score.GroupScore;
import battleship.suite.score.Score;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a package expects of one of its own submissions, in Kattis's four verdicts.
 *
 * @param cases a glob for the cases or groups that it is about, below the data folder
 * @param permitted each of those cases must get one of these
 * @param required at least one of them must get one of these
 * @param score the least and the most points; empty for any
 * @param partial it must earn some of the points, and not all
 */
public record Expectation(
        String cases, Set<String> permitted, Set<String> required, List<Double> score, boolean partial) {
    public static final String EVERY_CASE = "**";
    static final Set<String> ANY = Set.of("AC", "WA", "TLE", "RTE");
    private static final Expectation NOTHING = of(ANY, ANY);

    /** That of a folder's name. A legacy package lets a graver failure come with a lighter one. */
    public static Optional<Expectation> ofFolder(String name, boolean legacy) {
        return Optional.ofNullable(
                switch (name) {
                    case "accepted" -> of(Set.of("AC"), ANY);
                    case "partially_accepted" -> new Expectation(EVERY_CASE, ANY, ANY, List.of(), true);
                    case "rejected" -> of(ANY, Set.of("WA", "TLE", "RTE"));
                    case "wrong_answer" -> of(Set.of("AC", "WA"), Set.of("WA"));
                    case "time_limit_exceeded" ->
                        of(legacy ? Set.of("AC", "WA", "TLE") : Set.of("AC", "TLE"), Set.of("TLE"));
                    case "run_time_error" -> of(legacy ? ANY : Set.of("AC", "RTE"), Set.of("RTE"));
                    case "brute_force" -> of(Set.of("AC", "TLE", "RTE"), Set.of("TLE", "RTE"));
                    default -> null;
                });
    }

    /** One from {@code submissions.yaml}. What it does not say is taken from the {@code base}. */
    public static Optional<Expectation> read(String cases, Settings settings, Optional<Expectation> base)
            throws UserException {
        if (settings.among("permitted required score").isEmpty()) {
            return base;
        }
        Expectation before = base.orElse(NOTHING);
        return Optional.of(new Expectation(
                cases,
                verdicts(settings, "permitted", before.permitted),
                verdicts(settings, "required", before.required),
                settings.readEach("score", Setting::number),
                before.partial));
    }

    /** A glob matches a path, or a folder above it. */
    public static boolean matches(String glob, String path) {
        PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
        return Stream.iterate(Path.of(path), Objects::nonNull, Path::getParent).anyMatch(matcher::matches);
    }

    /**
     * Says how a submission falls short of it.
     *
     * @param verdicts by each case's path below the data folder
     * @param points the submission's, and under their names its groups'
     */
    Optional<String> complaint(Map<String, String> verdicts, Optional<Score> points, List<GroupScore> groups) {
        List<String> own =
                verdicts.keySet().stream().filter(name -> matches(cases, name)).toList();
        String where = cases.equals(EVERY_CASE) ? "" : " in " + cases;
        for (String name : own) {
            if (!permitted.contains(verdicts.get(name))) {
                return Optional.of(verdicts.get(name) + " on " + name + " is not permitted");
            }
        }
        if (!required.equals(ANY) && own.stream().map(verdicts::get).noneMatch(required::contains)) {
            return Optional.of("no case" + where + " is " + String.join(" or ", new TreeSet<>(required)));
        }
        List<Score> scores = cases.equals(EVERY_CASE) || cases.equals("secret")
                ? points.stream().toList()
                : groups.stream()
                        .filter(group -> matches(cases, group.name()))
                        .map(GroupScore::score)
                        .toList();
        if (scores.isEmpty() && (partial || !score.isEmpty())) {
            return Optional.of("it should earn points" + where + ", and this grading gives none");
        }
        return scores.stream().filter(one -> !allows(one)).findFirst().map(one -> "it earns " + one.inWords() + where);
    }

    private boolean allows(Score earned) {
        double points = earned.points().doubleValue();
        // A package states a score to a few places.
        double slack = 0.005;
        return !(partial && (earned.isFull() || points == 0))
                && (score.isEmpty()
                        || (points >= score.get(0) - slack && points <= score.get(score.size() - 1) + slack));
    }

    private static Expectation of(Set<String> permitted, Set<String> required) {
        return new Expectation(EVERY_CASE, permitted, required, List.of(), false);
    }

    private static Set<String> verdicts(Settings settings, String name, Set<String> absent) throws UserException {
        List<String> verdicts = settings.readEach(name, verdict -> verdict.oneOf(List.of("AC", "WA", "TLE", "RTE")));
        return verdicts.isEmpty() ? absent : Set.copyOf(verdicts);
    }
}
