package battleship.support;

import battleship.io.text.Bytes;
import battleship.suite.checker.Checker;
import battleship.suite.checker.Mismatch;
import battleship.suite.checker.ValidatorException;
import battleship.suite.problem.CheckerSelector;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.Packages;
import battleship.suite.problem.model.Comparing;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A folder of cases with the files that govern them, and what a grading reads from it. In a file's text a semicolon is a line end. */
public final class TestFolder {
    private final Tree tree;
    private final List<String> warnings = new ArrayList<>();
    private Checker chosen;

    public TestFolder(Path root) {
        this.tree = new Tree(root);
    }

    public Tree tree() {
        return tree;
    }

    public TestFolder with(String name, String lines) {
        tree.with(name, lines.replace(';', '\n') + "\n");
        return this;
    }

    public TestFolder withKattisCase(String name, String input, String answer) {
        return with("data/" + name + ".in", input).with("data/" + name + ".ans", answer);
    }

    public TestFolder withJutgeCase(String name, String input, String answer) {
        return with(name + ".inp", input).with(name + ".cor", answer);
    }

    /** As with {@code --compare}. */
    public TestFolder comparedBy(Checker checker) {
        chosen = checker;
        return this;
    }

    /** All that reading it has warned of. */
    public List<String> warnings() {
        return warnings;
    }

    public Packages packages(String named) throws IOException {
        return new Packages(TestSuite.at(tree.path(named)), chosen, warnings::add);
    }

    /** Those for grading programs on a path within it, where no solution can be timed. */
    public LimitsAndPoints settings(String named) throws IOException {
        return LimitsAndPoints.forPrograms(packages(named), Map.of(), (solutions, cases, limits) -> List.of());
    }

    /** Each setting as "name: value (source)", with paths from this folder on. */
    public List<String> origins(String named) throws IOException {
        return settings(named).origins().stream()
                .map(origin -> origin.setting() + ": " + origin.value() + " (" + origin.source() + ")")
                .map(line -> line.replace(tree.root() + "/", ""))
                .toList();
    }

    /** What a program that prints its input gets on each case, with spaces between. */
    public String verdictsOfAnEcho(String named) throws IOException, ValidatorException {
        TestSuite suite = TestSuite.at(tree.path(named));
        Packages packages = new Packages(suite, chosen, warnings::add);
        List<String> verdicts = new ArrayList<>();
        for (InputFile input : suite.cases()) {
            AnswerFile answer = new AnswerFinder(suite, null).answerFor(input).orElseThrow();
            byte[] output = Files.readAllBytes(input.path());
            Optional<Mismatch.Kind> fault =
                    packages.comparingOf(input).orElse(null) instanceof Comparing.ByChecker whole
                            ? Optional.ofNullable(whole.validator()
                                    .judge(Bytes.of(output), answer, output)
                                    .fault())
                            : new CheckerSelector(chosen, packages)
                                    .forCase(input, answer, null)
                                    .check(answer.readAll(), output)
                                    .map(Mismatch::kind);
            verdicts.add(fault.map(kind -> switch (kind) {
                        case WRONG -> "WA";
                        case PRESENTATION -> "PE";
                        case INVALID_CHARACTER -> "IC";
                    })
                    .orElse("AC"));
        }
        return String.join(" ", verdicts);
    }
}
