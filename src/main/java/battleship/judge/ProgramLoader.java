package battleship.judge;

import battleship.diagnosis.MistakeDiagnoser;
import battleship.engine.Blocking;
import battleship.engine.Engine;
import battleship.io.Console;
import battleship.io.Faults;
import battleship.io.Progress;
import battleship.io.TempFiles;
import battleship.io.UserException;
import battleship.sandbox.Limits;
import battleship.scheduler.ExecutionBackend;
import battleship.scheduler.RunOutcome;
import battleship.scheduler.RunQueue;
import battleship.submission.CompileException;
import battleship.submission.ProgramSource;
import battleship.submission.SourceFiles;
import battleship.submission.Submission;
import battleship.submission.Submissions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Has each submission built once before any is run, so that a missing compiler costs no grading. */
public record ProgramLoader(Engine engine, ExecutionBackend backend, Limits limits, Console console) {
    /** The source is null if the submission could not even be copied. */
    private record Build(
            String name, String origin, @Nullable ProgramSource source, RunOutcome outcome) {}

    /**
     * Returns the programs in the submissions' order. None of them can read the {@code secrets}.
     *
     * @throws UserException if a compiler is missing
     */
    public List<SubmittedProgram> load(Submissions submissions, List<Path> secrets) throws IOException {
        // Made first, since the sandbox hides the temporary folders that exist when it is set up.
        Path copies = TempFiles.folder();
        RunQueue queue = backend.start(secrets);
        List<SubmittedProgram> programs = new ArrayList<>();
        try (Progress progress =
                new Progress(console, "Compiling", submissions.names().size())) {
            IOConsumer<Build> keep = build -> {
                programs.add(programOf(build, queue));
                progress.step();
            };
            engine.collect(submissions.commands().stream(), command -> build(command, queue), 1, keep);
            Function<Submission, CompletionStage<Build>> start =
                    submission -> Blocking.call(() -> copyAndBuild(submission, copies, queue), engine.blocking())
                            .thenCompose(Function.identity());
            engine.collect(submissions.submissions().stream(), start, Pipeline.RUNS_AHEAD, keep);
        }
        return programs;
    }

    private static CompletionStage<Build> copyAndBuild(Submission submission, Path copies, RunQueue queue) {
        RunOutcome failure;
        try {
            return build(SourceFiles.copyOf(submission, copies), queue);
        } catch (CompileException e) {
            failure = RunOutcome.CompileError.of(e);
        } catch (IOException | RuntimeException | Error fault) {
            failure = new RunOutcome.Failed(Faults.reason(fault));
        }
        return CompletableFuture.completedFuture(
                new Build(submission.name(), submission.path().toString(), null, failure));
    }

    private static CompletionStage<Build> build(ProgramSource source, RunQueue queue) {
        return queue.build(source).thenApply(outcome -> new Build(source.name(), source.origin(), source, outcome));
    }

    private SubmittedProgram programOf(Build build, RunQueue queue) throws UserException {
        if (build.outcome() instanceof RunOutcome.MissingTool missing) {
            throw new UserException(missing.reason());
        }
        Optional<Judgement> failure = RunJudge.ofBuild(build.outcome(), build.origin());
        return new SubmittedProgram(
                build.name(), build.source(), failure, queue, limits, engine.blocking(), new MistakeDiagnoser());
    }
}
