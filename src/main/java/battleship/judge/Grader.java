package battleship.judge;

import battleship.checker.Checker;
import battleship.diagnosis.MistakeDiagnoser;
import battleship.engine.Engine;
import battleship.engine.Sink;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.io.Console;
import battleship.io.Messages;
import battleship.io.Progress;
import battleship.io.TempFiles;
import battleship.sandbox.Limits;
import battleship.sandbox.SandboxMode;
import battleship.submission.Submissions;
import battleship.testcase.AnswerFile;
import battleship.testcase.AnswerFinder;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Grades programs in passes through the engine: set the questions, build the programs, run each on each, diagnose. */
public record Grader(TestSuite suite, AnswerFinder answers, Terms terms, Engine engine, Console console) {

    /**
     * How programs are judged.
     *
     * @param rule null for the rule of the judge that each case comes from
     * @param language null to go by the expected file, or without one by the program
     */
    public record Terms(
            Checker.@Nullable Kind rule,
            @Nullable Language language,
            Limits limits,
            SandboxMode sandboxMode,
            boolean failFast) {

        /** This machine, on these terms. */
        public Site here(Console console) {
            return secrets -> Site.here(limits, sandboxMode, secrets, console::printError);
        }
    }

    /** Writes the results program by program, each in case order, and returns the diagnoses by submission. */
    public Map<String, Mistake> hold(Submissions programs, Site site, Sink<Result> results) throws IOException {
        try (SpoolFile store = new SpoolFile(TempFiles.folder().resolve("questions"))) {
            List<PreparedTestCase> questions = set(store);
            List<Sitting> sittings = programs.build(site.open(secrets(questions, programs)), engine, console).stream()
                    .map(program -> new Sitting(
                            program, terms.limits(), store, new SkipPolicy(terms.failFast()), new MistakeDiagnoser()))
                    .toList();
            run(sittings, questions, results);
            return diagnose(sittings, questions);
        }
    }

    private Map<String, Mistake> diagnose(List<Sitting> sittings, List<PreparedTestCase> questions) {
        Map<String, Mistake> diagnoses = new LinkedHashMap<>();
        try (Progress progress = new Progress(console, "Diagnosing", sittings.size())) {
            for (Sitting sitting : sittings) {
                sitting.diagnose(questions, engine)
                        .ifPresent(mistake -> diagnoses.put(sitting.program().name(), mistake));
                progress.step();
            }
        }
        return diagnoses;
    }

    private List<PreparedTestCase> set(SpoolFile store) throws IOException {
        TestCasePreparer setter =
                new TestCasePreparer(answers, new CheckerSelector(terms.rule()), terms.language(), store);
        List<PreparedTestCase> questions = setter.set(suite.cases(), engine);
        for (PreparedTestCase question : questions) {
            question.warnings().forEach(console::printError);
            if (question.paper() instanceof PreparedTestCase.Flawed flawed) {
                console.printError(flawed.judgement().message());
            } else if (((PreparedTestCase.Sound) question.paper()).answer().length()
                    > terms.limits().output()) {
                console.printError(question.input().shown() + ": warning: its answer is longer than --output-limit");
            }
        }
        List<String> others = setter.notBattleship();
        if (!others.isEmpty()) {
            console.printError("warning: the referee cannot play " + Messages.count(others.size(), "case")
                    + ", so the expected files alone decide; the first is " + others.get(0));
        }
        return questions;
    }

    private List<Path> secrets(List<PreparedTestCase> questions, Submissions programs) {
        List<Path> secrets = new ArrayList<>();
        secrets.add(suite.named());
        secrets.addAll(programs.sources());
        for (PreparedTestCase question : questions) {
            AnswerFile key = question.key();
            if (key != null) {
                secrets.add(key.path());
                if (suite.kind() != TestSuite.Kind.FILE) {
                    secrets.add(key.folder().path());
                }
            }
        }
        return secrets.stream().distinct().toList();
    }

    private void run(List<Sitting> sittings, List<PreparedTestCase> questions, Sink<Result> results)
            throws IOException {
        long total = (long) sittings.size() * questions.size();
        try (Progress progress = new Progress(console, "Grading", total)) {
            Sink<Result> counted = results.andThen(progress::step);
            engine.run(LongStream.range(0, total)
                    .mapToObj(i -> sittings.get((int) (i / questions.size()))
                            .task(questions.get((int) (i % questions.size())), counted))
                    .iterator());
        }
    }
}
