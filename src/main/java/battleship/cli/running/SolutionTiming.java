package battleship.cli.running;

import battleship.cli.flags.CacheFlag;
import battleship.cli.flags.RunFlags;
import battleship.engine.runtime.Engine;
import battleship.grade.selection.ProgramLoader;
import battleship.grade.selection.SolutionRuns;
import battleship.grade.validator.OutputValidators;
import battleship.io.console.Console;
import battleship.io.text.Bytes;
import battleship.io.text.Text;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.submission.Submissions;
import battleship.suite.problem.Packages;
import battleship.suite.problem.model.Comparing;
import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Times a package's solutions on this machine, with the flags of the grading that needs their time. */
public record SolutionTiming(Packages packages, RunFlags running, CacheFlag cache, int jobs, Console console)
        implements SolutionTimer {

    @Override
    public List<Duration> slowest(List<ExampleSubmission> solutions, TestSuite cases, Limits limits)
            throws IOException {
        Submissions programs = Submissions.ofClass(
                solutions.get(0).uploads().get(0).path(),
                solutions.stream().map(ExampleSubmission::asSubmission).toList());
        LanguageTable languages = running.languageTable(false);
        try (Engine engine = new Engine(jobs);
                OutputValidators validators =
                        new OutputValidators(languages, running.sandbox().mode(), SolutionTiming::leaveUnsaid)) {
            Map<InputFile, Exchange> interactions =
                    packages.interactiveValidator().isPresent() ? interactions(cases, validators) : Map.of();
            ExecutionBackend here = ExecutionBackend.local(
                    engine,
                    limits,
                    running.sandbox(),
                    cache.open(programs, limits, List.of(), console),
                    kind -> {},
                    SolutionTiming::leaveUnsaid);
            ProgramLoader loader =
                    new ProgramLoader(engine, here, limits, languages, ExampleSubmission.entryPoints(solutions));
            return new SolutionRuns(loader, interactions, console).slowest(solutions, programs, cases.cases());
        }
    }

    /** The grading itself will give the warnings. */
    private static void leaveUnsaid(String warning) {}

    private static Map<InputFile, Exchange> interactions(TestSuite suite, OutputValidators validators)
            throws IOException {
        Packages whole = new Packages(suite, null, SolutionTiming::leaveUnsaid);
        AnswerFinder answers = new AnswerFinder(suite, null);
        Map<InputFile, Exchange> interactions = new HashMap<>();
        for (InputFile input : suite.cases()) {
            Optional<Comparing> comparing = whole.comparingOf(input).filter(Comparing::isInteractive);
            if (comparing.isPresent()) {
                Optional<AnswerFile> answer = answers.answerFor(input);
                Bytes right = answer.isPresent() ? Text.cleaned(answer.get()::open) : Bytes.NONE;
                interactions.put(input, validators.interaction(comparing.get(), Text.cleaned(input::open), right));
            }
        }
        return interactions;
    }
}
