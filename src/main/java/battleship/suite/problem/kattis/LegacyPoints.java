package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.message.Decimals;
import battleship.io.yaml.Settings;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.PackagedCase;
import battleship.suite.score.GroupMember;
import battleship.suite.score.GroupRule;
import battleship.suite.score.ScoredCase;
import battleship.suite.score.TestGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The points of {@code testdata.yaml}, as Kattis's default grader gives them. Every folder is a group. */
record LegacyPoints(KattisPoints layout) {
    TestGroup of(List<PackagedCase> cases) throws UserException {
        return group(layout.data(), cases);
    }

    private TestGroup group(PackagePath folder, List<PackagedCase> cases) throws UserException {
        Settings settings = layout.groups().inheritedBy(folder);
        boolean ignored =
                ignoresSample() && folder.path().startsWith(layout.data().path().resolve("sample"));
        double accepted = ignored ? 0 : settings.number("accept_score", 1);
        double rejected = ignored ? 0 : settings.number("reject_score", 0);
        // The judge takes members in the plain order of their names, which decides what comes after a failure.
        Map<String, GroupMember> members = new TreeMap<>();
        Map<String, List<PackagedCase>> below = new HashMap<>();
        for (PackagedCase one : cases) {
            if (!one.folder().path().equals(folder.path())) {
                String name =
                        folder.path().relativize(one.folder().path()).getName(0).toString();
                below.computeIfAbsent(name, first -> new ArrayList<>()).add(one);
            } else if (rejected > accepted) {
                throw settings.at("reject_score").refusal("more than accept_score is not supported");
            } else {
                members.put(
                        one.stem() + "\0" + one.input().fileName(), new ScoredCase(one.input(), accepted, rejected));
            }
        }
        for (Map.Entry<String, List<PackagedCase>> subgroup : below.entrySet()) {
            members.put(subgroup.getKey(), group(folder.resolve(subgroup.getKey()), subgroup.getValue()));
        }
        GroupRule rule = rule(settings);
        if (ignoresSample() && folder.equals(layout.data())) {
            // The sample is worth nothing then, so only a sum that goes on after it leaves the other points as they
            // are.
            rule = GroupRule.SUM;
        }
        TestGroup group = new TestGroup(layout.nameOf(folder), rule, List.copyOf(members.values()));
        checkRange(settings, group);
        return group;
    }

    private boolean ignoresSample() throws UserException {
        return layout.groups().inheritedBy(layout.data()).words("grader_flags").contains("ignore_sample");
    }

    /** Of two flags for one thing the last counts. */
    private static GroupRule rule(Settings settings) throws UserException {
        GroupRule.Aggregation aggregation = GroupRule.Aggregation.SUM;
        boolean always = false;
        List<String> flags = settings.words("grader_flags");
        for (String flag : flags) {
            switch (flag) {
                case "sum", "avg", "min", "max" ->
                    aggregation = GroupRule.Aggregation.valueOf(flag.toUpperCase(Locale.ROOT));
                case "worst_error", "first_error", "no_errors", "always_accept" ->
                    always = flag.equals("always_accept");
                case "accept_if_any_accepted", "ignore_sample" -> {}
                default -> throw settings.at("grader_flags").unsupported(flag);
            }
        }
        GroupRule.Acceptance acceptance = always
                ? GroupRule.Acceptance.ALWAYS
                : flags.contains("accept_if_any_accepted") ? GroupRule.Acceptance.IF_ANY : GroupRule.Acceptance.IF_ALL;
        return new GroupRule(
                aggregation,
                acceptance,
                settings.oneOf("on_reject", "break", "continue").equals("break"));
    }

    private static void checkRange(Settings settings, TestGroup group) throws UserException {
        List<String> range = settings.words("range");
        double most = Decimals.valueOf(range.size() == 2 ? range.get(1) : "").orElse(Double.MAX_VALUE);
        if (!range.isEmpty()) {
            KattisPoints.checkMaximum(group, most, settings.at("range").where());
        }
    }
}
