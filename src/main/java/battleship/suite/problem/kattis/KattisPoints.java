package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.PackagedCase;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.score.Score;
import battleship.suite.score.TestGroup;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides whether a Kattis package has points, and by which version's rules. */
record KattisPoints(ProblemFile problem, GroupFiles groups, PackagePath data, String prefix) {
    private static final String ONLY_WITH_POINTS = "accept_score reject_score max_score score_aggregation require_pass";

    /** The other flags of the default grader change nothing where there are no points. */
    private static final Set<String> LENIENT_FLAGS = Set.of("always_accept", "accept_if_any_accepted", "ignore_sample");

    Optional<SourcedValue<TestGroup>> of(List<PackagedCase> cases) throws UserException {
        List<PackagePath> folders = groups.foldersOf(cases);
        Optional<Setting> type = problem.scoring();
        for (PackagePath folder : folders) {
            groups.of(folder).oneOf("grading", "default");
            if (type.isEmpty()) {
                refusePoints(groups.of(folder));
            }
        }
        checkGoal();
        if (type.isEmpty()) {
            return Optional.empty();
        }
        for (PackagedCase testCase : cases) {
            if (!testCase.isIn(data)) {
                throw type.get()
                        .refusal("it gives no points for " + testCase.input().shown() + ", which is outside " + data);
            }
        }
        boolean legacy = folders.stream().anyMatch(folder -> folder.has(GroupFiles.LEGACY));
        boolean current = folders.stream().anyMatch(folder -> folder.has(GroupFiles.CURRENT));
        if (legacy && current) {
            throw type.get()
                    .refusal("points from both " + GroupFiles.LEGACY + " and " + GroupFiles.CURRENT
                            + " are not supported");
        }
        TestGroup all = legacy || (!current && problem.isLegacy())
                ? new LegacyPoints(this).of(cases)
                : new GroupPoints(this).of(cases);
        return Optional.of(SourcedValue.by(type.get(), all));
    }

    /** A group's name is its path below the data folder. */
    String nameOf(PackagePath folder) {
        return prefix
                + (folder.path().equals(data.path()) ? "all cases" : data.path().relativize(folder.path()));
    }

    /** A judge fails on a group that can earn more than is stated for it. */
    static void checkMaximum(TestGroup group, double stated, String where) throws UserException {
        Score best = Score.of(group.maximum(), stated);
        if (best.points().compareTo(best.maximum()) > 0) {
            throw new UserException(where + ": a right program would get " + best.inWords() + " in " + group.name());
        }
    }

    private void checkGoal() throws UserException {
        for (String name : List.of("grading", "scoring")) {
            Settings goal = problem.settings().within(name);
            goal.oneOf("objective", "max");
            goal.refusingAllBut("objective show_test_data_groups", name);
        }
        if (problem.settings().words("validation").contains("score")) {
            throw problem.settings().at("validation").unsupported("score");
        }
    }

    private static void refusePoints(Settings group) throws UserException {
        boolean lenient = group.words("grader_flags").stream().anyMatch(LENIENT_FLAGS::contains);
        List<Setting> points = group.among(ONLY_WITH_POINTS + (lenient ? " grader_flags" : ""));
        if (!points.isEmpty()) {
            throw points.get(0).refusal("this needs 'type: scoring' in " + ProblemFile.NAME);
        }
    }
}
