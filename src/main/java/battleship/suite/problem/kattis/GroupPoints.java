package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.PackagedCase;
import battleship.suite.score.GroupRule;
import battleship.suite.score.ScoredCase;
import battleship.suite.score.TestGroup;
import battleship.suite.testcase.InputFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The points of {@code test_group.yaml}: the secret cases have them all, in at most one level of groups. */
final class GroupPoints {
    private static final double USUAL_MAXIMUM = 100;

    private final KattisPoints layout;
    private final PackagePath sample;
    private final PackagePath secret;

    /** The groups that a later one may require, by their paths below the data folder. */
    private final Map<String, TestGroup> earlier = new HashMap<>();

    GroupPoints(KattisPoints layout) {
        this.layout = layout;
        this.sample = layout.data().resolve("sample");
        this.secret = layout.data().resolve("secret");
    }

    TestGroup of(List<PackagedCase> cases) throws UserException {
        for (PackagePath folder : layout.groups().foldersOf(cases)) {
            if (!folder.path().equals(secret.path())
                    && !secret.path().equals(folder.path().getParent())) {
                refusePointsIn(folder);
            }
        }
        TestGroup samples = TestGroup.of(layout.nameOf(sample), GroupRule.MIN, inputsIn(sample, cases), 0);
        earlier.put("sample", samples);
        return new TestGroup(layout.nameOf(layout.data()), GroupRule.SUM, List.of(samples, secret(cases)));
    }

    private TestGroup secret(List<PackagedCase> cases) throws UserException {
        Settings settings = layout.groups().of(secret);
        double maximum = settings.read("max_score", USUAL_MAXIMUM, GroupPoints::maximum);
        String aggregation = settings.oneOf("score_aggregation", "sum", "min", "pass-fail");
        List<TestGroup> required = required(settings);
        List<TestGroup> groups = new ArrayList<>();
        for (PackagePath folder : secret.entries()) {
            if (folder.has(GroupFiles.CURRENT) && !aggregation.equals("pass-fail")) {
                groups.add(group(folder, inputsIn(folder, cases)));
            }
        }
        List<InputFile> inputs = inputsIn(secret, cases);
        if (groups.isEmpty()) {
            return ofCases(secret, inputs, aggregation, maximum, required);
        }
        TestGroup all = new TestGroup(layout.nameOf(secret), ruleOf(aggregation), groups, required);
        if (all.cases().count() < inputs.size()) {
            throw new UserException(
                    secret + ": it has both test groups and cases outside them, so the points are unclear");
        }
        KattisPoints.checkMaximum(
                all, maximum, settings.get("max_score").map(Setting::where).orElse(secret + ": max_score"));
        return all;
    }

    private TestGroup group(PackagePath folder, List<InputFile> inputs) throws UserException {
        Settings settings = layout.groups().of(folder);
        double maximum = maximum(settings.get("max_score")
                .orElseThrow(() -> new UserException(
                        folder.resolve(GroupFiles.CURRENT) + ": a group without max_score is not supported")));
        String aggregation = settings.oneOf("score_aggregation", "pass-fail", "sum", "min");
        TestGroup group = ofCases(folder, inputs, aggregation, maximum, required(settings));
        earlier.put("secret/" + folder.name(), group);
        return group;
    }

    private TestGroup ofCases(
            PackagePath folder, List<InputFile> inputs, String aggregation, double maximum, List<TestGroup> required) {
        GroupRule rule = ruleOf(aggregation);
        double each = rule.equals(GroupRule.SUM) ? maximum / inputs.size() : maximum;
        return new TestGroup(
                layout.nameOf(folder),
                rule,
                inputs.stream().map(input -> new ScoredCase(input, each, 0)).toList(),
                required);
    }

    /** A group that does not count has passed no case, so what it requires is required too. */
    private List<TestGroup> required(Settings settings) throws UserException {
        Map<String, TestGroup> required = new LinkedHashMap<>();
        for (String name : settings.words("require_pass")) {
            TestGroup group = earlier.get(name);
            if (group == null) {
                throw settings.at("require_pass").refusal(Escaper.quoted(name) + " is no earlier group");
            }
            required.put(group.name(), group);
            group.required().forEach(before -> required.put(before.name(), before));
        }
        return List.copyOf(required.values());
    }

    private void refusePointsIn(PackagePath folder) throws UserException {
        List<Setting> points = layout.groups().of(folder).among("max_score score_aggregation require_pass");
        if (!points.isEmpty()) {
            throw points.get(0).refusal("only " + secret + " and the folders right below it can have points");
        }
    }

    /** Only a validator could give points without a bound. */
    private static double maximum(Setting stated) throws UserException {
        if (stated.text().equals("unbounded")) {
            throw stated.unsupported("unbounded");
        }
        return stated.number();
    }

    /** While a case earns all of its points or none, the least of them is pass or fail. */
    private static GroupRule ruleOf(String aggregation) {
        return aggregation.equals("sum") ? GroupRule.SUM : GroupRule.MIN;
    }

    private static List<InputFile> inputsIn(PackagePath folder, List<PackagedCase> cases) {
        return cases.stream()
                .filter(one -> one.isIn(folder))
                .map(PackagedCase::input)
                .toList();
    }
}
