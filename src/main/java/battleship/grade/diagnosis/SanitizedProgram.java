package battleship.grade.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.engine.runtime.Actors;
import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.proof.SanitizerReport;
import battleship.grade.run.SubmittedProgram;
import battleship.io.Shutdown;
import battleship.io.file.TempFiles;
import battleship.io.text.Bytes;
import battleship.io.text.Text;
import battleship.program.build.BuildPlan;
import battleship.program.build.SourceFiles;
import battleship.program.process.RunResult;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.RunQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A program built once more, with its language's checks of memory. It changes no score. */
final class SanitizedProgram {
    private static final String FOLDER = ".sanitized";

    /** An abort gets a stack trace too, which has the line. Leaks are no fault here, and their check needs to trace the program. */
    private static final Map<String, String> OPTIONS =
            Map.of("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allocator_may_return_null=1");

    private final RunQueue queue;
    private final SourceFiles source;
    private final Map<String, String> texts = new HashMap<>();

    private SanitizedProgram(RunQueue queue, SourceFiles original) throws IOException {
        BuildPlan plan = original.plan();
        Path folder = original.folder().resolve(FOLDER);
        for (String file : original.files()) {
            Path copy = folder.resolve(file);
            TempFiles.writing(() -> Shutdown.unlessExiting(() -> {
                Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                return Files.copy(original.folder().resolve(file), copy, LinkOption.NOFOLLOW_LINKS);
            }));
            if (plan.language().compiles(copy) || plan.language().isHeader(copy)) {
                texts.put(String.valueOf(copy.getFileName()), Text.decode(Files.readAllBytes(copy)));
            }
        }
        this.queue = queue;
        this.source = new SourceFiles(
                original.name(),
                original.origin(),
                folder,
                original.files(),
                plan.in(plan.language().sanitized(OPTIONS)));
    }

    /** Empty if its language has no such checks, or its compiler lacks them. */
    static Optional<SanitizedProgram> of(SubmittedProgram program) throws IOException {
        if (!(program.build() instanceof SubmittedProgram.Built build && build.source() instanceof SourceFiles files)
                || files.plan().language().sanitizerFlags().isEmpty()) {
            return Optional.empty();
        }
        SanitizedProgram sanitized = new SanitizedProgram(program.queue(), files);
        return Optional.of(sanitized)
                .filter(built ->
                        built.queue.build(built.source).toCompletableFuture().join() instanceof RunOutcome.Built);
    }

    Optional<SanitizerReport> run(GameRecord game, RunBudget budget) throws IOException {
        RunOutcome outcome = Actors.await(queue.run(
                        source,
                        new Exchange.WholeInput(Bytes.of(game.text().getBytes(UTF_8))),
                        () -> true,
                        CompletableFuture::completedFuture)
                .toCompletableFuture());
        if (!(outcome instanceof RunOutcome.Ran ran)) {
            return Optional.empty();
        }
        budget.pay(ran.result().usage().cpuTime(), ran.result().end() != RunResult.End.EXITED);
        return Optional.of(new SanitizerReport(ran.result().errorTail(), texts));
    }
}
