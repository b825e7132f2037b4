package battleship.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.engine.runtime.Engine;
import battleship.game.exercise.ComparingRule;
import battleship.game.exercise.Exercises;
import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.wording.Language;
import battleship.grade.Grader;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.pipeline.SkipRules;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.io.console.Console;
import battleship.program.download.Download;
import battleship.program.language.LanguageTable;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.scheduler.RunCache;
import battleship.program.submission.Submissions;
import battleship.suite.checker.Checker;
import battleship.suite.generator.TestCaseGenerator;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.Packages;
import battleship.suite.problem.model.Limit;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.TestSuite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOBiFunction;

/** Grades the class in {@code class} on the tests in {@code t}, with no command line and no report. */
public final class Grading {
    /** A duel whose answer is {@link #MISS}. */
    public static final String ONE_MISS = "3\n1\nattack 1 0 0\n";

    public static final String MISS = "Miss\n";

    /** What came of it, and what the teacher was told meanwhile. */
    public record Graded(List<Result> results, List<GradedSubmission> submissions, String notices) {
        /** Each submission's verdicts, joined by spaces. */
        public Map<String, String> verdicts() {
            return results.stream()
                    .collect(Collectors.groupingBy(
                            Result::author,
                            LinkedHashMap::new,
                            Collectors.mapping(one -> one.verdict().name(), Collectors.joining(" "))));
        }

        public List<Result> resultsOf(String name) {
            return results.stream().filter(one -> one.author().equals(name)).toList();
        }

        public Judgement firstJudgementOf(String name) {
            return resultsOf(name).get(0).judgement();
        }

        public GradedSubmission submission(String name) {
            return submissions.stream()
                    .filter(one -> one.student().name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        public List<Finding> findings(String name) {
            return submission(name).findings();
        }

        public long gamesRight(String name) {
            return resultsOf(name).stream()
                    .filter(one -> one.evidence().gameRight())
                    .count();
        }

        public void assertAllPass(String... names) {
            assertThat(results).extracting(Result::judgement).containsOnly(Judgement.ACCEPTED);
            assertThat(verdicts()).containsOnlyKeys(names);
        }
    }

    private final Tree tree;
    private final Map<Limit, Long> limits = new EnumMap<>(Map.of(Limit.TIME, 20_000L));
    private String tests = "t";
    private Checker checker;
    private Language language;
    private boolean anyLanguage;
    private SandboxMode sandbox = SandboxMode.AUTO;
    private int jobs = 2;
    private Optional<RunCache> cache = Optional.empty();

    public Grading(Tree tree) {
        this.tree = tree;
    }

    /** Writes the first cases of seed 1, with their answers. */
    public Grading onGenerated(String format, int count) {
        TestCaseGenerator generator =
                new TestCaseGenerator(Formats.named(format).orElseThrow(), 1, false);
        List<GameRecord> games = generator.games().limit(count).toList();
        for (int i = 0; i < count; i++) {
            tree.with("t/" + generator.name(i) + ".in", games.get(i).text())
                    .with("t/" + generator.name(i) + ".out", games.get(i).answer(Language.EN));
        }
        return this;
    }

    public Grading withScript(String student, String script) {
        tree.with("class/" + student + ".sh", "#!/bin/sh\n" + script + "\n");
        return this;
    }

    public Grading on(String path) {
        tests = path;
        return this;
    }

    public Grading by(ComparingRule rule) {
        checker = Checker.of(rule);
        return this;
    }

    public Grading in(Language demanded) {
        language = demanded;
        return this;
    }

    public Grading inAnyLanguage() {
        anyLanguage = true;
        return this;
    }

    public Grading limit(Limit limit, long value) {
        limits.put(limit, value);
        return this;
    }

    public Grading in(SandboxMode mode) {
        sandbox = mode;
        return this;
    }

    public Grading oneAtATimeIn(SandboxMode mode) {
        sandbox = mode;
        jobs = 1;
        return this;
    }

    public Grading cached(RunCache runs) {
        cache = Optional.of(runs);
        return this;
    }

    public Graded run() throws IOException {
        Path folder = tree.path("class");
        return with((grader, results) -> grader.gradeSubmissions(
                Submissions.ofClass(
                        folder,
                        Download.at(folder, grader.console()::printError).submissions()),
                Map.of(),
                LanguageTable.of(null, false),
                ExecutionBackend.local(
                        grader.engine(),
                        grader.options().limits(),
                        grader.options().sandbox(),
                        cache,
                        kind -> {},
                        grader.console()::printError),
                Set.of(),
                results::add));
    }

    /** Holds the expected files against the referee. */
    public Graded runTheReferee() throws IOException {
        return with((grader, results) -> {
            grader.gradeAnswerFiles(false, results::add);
            return List.of();
        });
    }

    private Graded with(IOBiFunction<Grader, List<Result>, List<GradedSubmission>> use) throws IOException {
        ByteArrayOutputStream notices = new ByteArrayOutputStream();
        Console console = new Console(notices, notices, false, false);
        TestSuite suite = TestSuite.at(tree.path(tests), Exercises.STANDARD);
        Packages packages = new Packages(suite, checker, console::printError);
        LimitsAndPoints stated = LimitsAndPoints.forPrograms(packages, limits, (solutions, cases, timed) -> List.of());
        JudgingOptions options = new JudgingOptions(
                checker, language, anyLanguage, stated.limits(), new SandboxSettings(sandbox), SkipRules.NONE, false);
        List<Result> results = new ArrayList<>();
        try (Engine engine = new Engine(jobs)) {
            List<GradedSubmission> submissions = use.apply(
                    new Grader(suite, new AnswerFinder(suite, null), packages, stated, options, engine, console),
                    results);
            return new Graded(results, submissions, notices.toString(UTF_8));
        }
    }
}
