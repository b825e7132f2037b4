package battleship.grade.selection;

import battleship.engine.runtime.Actors;
import battleship.engine.threads.Blocking;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.verdict.RunJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.console.Console;
import battleship.io.console.Progress;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.io.text.Text;
import battleship.program.process.RunResult;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.RunOutcome;
import battleship.program.submission.Submissions;
import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.testcase.InputFile;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Runs a package's own solutions to learn how long they take. Their outputs are not judged.
 *
 * @param interactions the runs of those cases that are interactive
 */
public record SolutionRuns(ProgramLoader loader, Map<InputFile, Exchange> interactions, Console console) {
    /** What a {@link SolutionTimer} gives. The {@code programs} are the {@code solutions}, in the same order. */
    public List<Duration> slowest(List<ExampleSubmission> solutions, Submissions programs, List<InputFile> cases)
            throws IOException {
        List<CompletableFuture<ProgramSelector.Selected>> built = loader.load(programs, List.of(), programs.sources());
        List<Duration> times = new ArrayList<>();
        try (Progress progress = new Progress(console, "Timing the package's solutions", solutions.size())) {
            for (int i = 0; i < solutions.size(); i++) {
                SubmittedProgram program = Actors.await(built.get(i)).program();
                if (program.buildFailure().isEmpty()) {
                    slowest(
                                    program,
                                    cases.stream()
                                            .filter(solutions.get(i)::isTimedOn)
                                            .toList())
                            .ifPresent(times::add);
                }
                progress.step();
            }
        }
        return times;
    }

    /** Empty if it never ends well here. */
    private Optional<Duration> slowest(SubmittedProgram program, List<InputFile> cases) throws IOException {
        List<RunResult> runs = new ArrayList<>();
        loader.engine()
                .collect(
                        cases.stream(),
                        input -> run(program, input),
                        loader.engine().jobs(),
                        (RunOutcome outcome) -> {
                            if (outcome instanceof RunOutcome.Ran ran) {
                                requireAnEnd(program, ran.result());
                                runs.add(ran.result());
                            } else if (outcome instanceof RunOutcome.Failed failed) {
                                throw new MachineException(program.name() + ": could not be timed: " + failed.reason());
                            }
                        });
        return runs.stream().anyMatch(RunResult::succeeded)
                ? runs.stream().map(run -> run.usage().cpuTime()).max(Comparator.naturalOrder())
                : Optional.empty();
    }

    private CompletionStage<RunOutcome> run(SubmittedProgram program, InputFile input) {
        return Blocking.call(() -> Text.cleaned(input::open), loader.engine().blocking())
                .thenCompose(text -> program.queue()
                        .run(
                                ((SubmittedProgram.Built) program.build()).source(),
                                interactions.getOrDefault(input, new Exchange.WholeInput(text)),
                                () -> true,
                                CompletableFuture::completedFuture)
                        .whenComplete((outcome, fault) -> text.discard()))
                // The grading reports a case that cannot be read.
                .exceptionally(unreadable -> new RunOutcome.Cancelled());
    }

    private void requireAnEnd(SubmittedProgram program, RunResult run) throws UserException {
        if (RunJudge.ofFailedRun(run, false, loader.limits()).verdict() == Verdict.TLE) {
            throw new UserException("the package states no time limit, and its solution " + program.name()
                    + " does not end within " + Messages.time(loader.limits().time()) + "; give --time-limit");
        }
    }
}
