package battleship.grade.selection;

import battleship.engine.runtime.Engine;
import battleship.engine.threads.Blocking;
import battleship.engine.threads.Futures;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.RunJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.error.Faults;
import battleship.io.error.UserException;
import battleship.io.file.TempFiles;
import battleship.io.message.Messages;
import battleship.program.build.ProgramSource;
import battleship.program.build.ShellCommand;
import battleship.program.build.SourceFiles;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.RunQueue;
import battleship.program.submission.Candidates;
import battleship.program.submission.EntryPoint;
import battleship.program.submission.ProgramFinder;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Submissions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Has the candidates of each submission built, and one of them chosen.
 *
 * @param entryPoints those that are stated, by the submission's name
 * @param codeLimit a program with more bytes of source fails to compile
 */
public record ProgramLoader(
        Engine engine,
        ExecutionBackend backend,
        Limits limits,
        LanguageTable languages,
        Map<String, EntryPoint> entryPoints,
        long codeLimit) {
    private static final Pattern TEXT_ENTRY = Pattern.compile(".*(?:text|_link)\\.html|.*_\\d{4}(?:-\\d\\d){5}\\.txt");

    public ProgramLoader(
            Engine engine,
            ExecutionBackend backend,
            Limits limits,
            LanguageTable languages,
            Map<String, EntryPoint> entryPoints) {
        this(engine, backend, limits, languages, entryPoints, Long.MAX_VALUE);
    }

    /**
     * Starts on every submission, and returns their programs in order, each to be chosen by the {@code trials}. None of them
     * can read the {@code secrets}. If a compiler that most classes need is missing, all that are not ready by then fail
     * with a {@link UserException}.
     */
    public List<CompletableFuture<ProgramSelector.Selected>> load(
            Submissions submissions, List<Trial> trials, List<Path> secrets) throws IOException {
        // Made first, since the sandbox hides the temporary folders that exist when it is set up.
        Path copies = TempFiles.folder();
        RunQueue shared = backend.start(secrets);
        List<Function<RunQueue, CompletionStage<LoadedSubmission>>> loads = new ArrayList<>();
        submissions.commands().forEach(command -> loads.add(queue -> load(command, queue)));
        submissions
                .submissions()
                .forEach(submission ->
                        loads.add(queue -> Blocking.call(() -> load(submission, copies, queue), engine.blocking())
                                .thenCompose(Function.identity())));
        List<CompletableFuture<ProgramSelector.Selected>> programs = new ArrayList<>();
        for (var load : loads) {
            RunQueue queue = shared.withRank(programs.size());
            programs.add(load.apply(queue)
                    .thenCompose(loaded ->
                            new ProgramSelector(loaded, trials).select(reserve -> buildReserve(reserve, queue)))
                    .toCompletableFuture());
        }
        for (var program : programs) {
            var unused = program.exceptionally(failure -> {
                programs.forEach(other -> other.completeExceptionally(failure));
                return null;
            });
        }
        return programs;
    }

    private CompletionStage<LoadedSubmission> load(ShellCommand command, RunQueue queue) {
        List<String> files = command.files().stream()
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
        return build(command, queue)
                .thenApply(program -> new LoadedSubmission(
                        Student.ofFile(command.name(), command.name()),
                        files,
                        List.of(new TriedProgram(program, null)),
                        List.of(),
                        List.of()));
    }

    private CompletionStage<LoadedSubmission> load(Submission submission, Path copies, RunQueue queue) {
        Student student = submission.student();
        Candidates found;
        try {
            found = ProgramFinder.find(
                    submission, Optional.ofNullable(entryPoints.get(submission.name())), languages, copies);
        } catch (IOException | RuntimeException | Error fault) {
            Judgement lost = RunJudge.ofUnbuilt(submission.origin(), Faults.reason(fault));
            return CompletableFuture.completedFuture(new LoadedSubmission(
                    student, List.of(), List.of(unrunnable(student, lost, queue)), List.of(), List.of()));
        }
        List<CompletableFuture<TriedProgram>> tried = new ArrayList<>();
        for (Candidates.Candidate candidate : found.programs()) {
            tried.add(build(candidate.source(), queue)
                    .thenApply(program -> new TriedProgram(program, candidate))
                    .toCompletableFuture());
        }
        boolean empty = found.programs().isEmpty() && found.unread().isEmpty();
        for (String reason : empty ? List.of(whyNoProgram(found)) : found.unread()) {
            tried.add(CompletableFuture.completedFuture(
                    unrunnable(student, new Judgement(Verdict.REVIEW, reason), queue)));
        }
        return Futures.all(tried)
                .thenApply(built ->
                        new LoadedSubmission(student, found.files(), built, found.setAside(), found.untried()));
    }

    /** What was set aside never ends the grading for want of its compiler. */
    private CompletableFuture<TriedProgram> buildReserve(Candidates.Candidate reserve, RunQueue queue) {
        return queue.build(reserve.source())
                .thenApply(outcome -> new TriedProgram(built(reserve.source(), outcome, queue), reserve))
                .toCompletableFuture();
    }

    private static String whyNoProgram(Candidates found) {
        return !found.files().isEmpty() && found.files().stream().allMatch(TEXT_ENTRY.asMatchPredicate())
                ? "it is a text entry or a link, with no file"
                : "found no program in a known language";
    }

    private CompletionStage<SubmittedProgram> build(ProgramSource source, RunQueue queue) {
        return queue.build(source).thenApply(outcome -> {
            if (outcome instanceof RunOutcome.MissingTool missing && missing.endsGrading()) {
                throw new CompletionException(new UserException(source.origin() + ": " + missing.reason()));
            }
            return built(source, outcome, queue);
        });
    }

    private SubmittedProgram built(ProgramSource source, RunOutcome outcome, RunQueue queue) {
        SubmittedProgram program = program(source.name(), new SubmittedProgram.Built(source), queue);
        return RunJudge.ofBuild(outcome, source.origin())
                .or(() -> overTheCodeLimit(source))
                .map(program::failingWith)
                .orElse(program);
    }

    private Optional<Judgement> overTheCodeLimit(ProgramSource source) {
        long bytes = source instanceof SourceFiles files
                ? files.plan().sourceSets().get(0).stream()
                        .mapToLong(file -> files.folder().resolve(file).toFile().length())
                        .sum()
                : 0;
        return bytes > codeLimit
                ? Optional.of(new Judgement(
                        Verdict.CE, "its source is larger than the package's limit of " + Messages.size(codeLimit)))
                : Optional.empty();
    }

    private TriedProgram unrunnable(Student student, Judgement judgement, RunQueue queue) {
        return new TriedProgram(program(student.name(), new SubmittedProgram.Unbuilt(judgement), queue), null);
    }

    private SubmittedProgram program(String name, SubmittedProgram.Build build, RunQueue queue) {
        return new SubmittedProgram(name, build, queue, limits, engine.blocking());
    }
}
