package battleship.support;

import battleship.engine.runtime.Engine;
import battleship.io.file.TempFiles;
import battleship.io.text.Bytes;
import battleship.program.build.SourceFiles;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.RunQueue;
import battleship.program.submission.ProgramFinder;
import battleship.program.submission.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.apache.commons.io.function.Uncheck;

/** Builds and runs the programs in a test's folder {@code class} on this machine's worker. Nothing is judged. */
public final class Programs {
    private final Tree tree;
    private SandboxMode sandbox = SandboxMode.AUTO;
    private Limits limits = new Limits(Duration.ofSeconds(20), 1 << 30, 1 << 20);
    private Path languages;
    private boolean forJutge;
    private int times = 1;

    /** What came of one run, with its output as text, or the compiler's, or the reason why there is none. */
    public record Run(RunOutcome outcome, String text) {
        public RunResult result() {
            return ((RunOutcome.Ran) outcome).result();
        }

        /** The output of a run that succeeded. For any other: "failed", the limit that ended it, or the kind of outcome. */
        public String inBrief() {
            if (!(outcome instanceof RunOutcome.Ran)) {
                return outcome.getClass().getSimpleName();
            }
            if (result().succeeded()) {
                return text;
            }
            return result().end() == RunResult.End.EXITED
                    ? "failed"
                    : result().end().name();
        }
    }

    public Programs(Tree tree) {
        this.tree = tree;
    }

    /** As {@code --sandbox} names it. The test is skipped if this machine lacks it. */
    public Programs in(String mode) {
        Tools.needsSandbox(mode);
        sandbox = SandboxMode.valueOf(mode.toUpperCase(Locale.ROOT));
        return this;
    }

    public Programs within(Duration time) {
        limits = new Limits(time, limits.memory(), limits.output());
        return this;
    }

    public Programs withMebibytes(long memory) {
        limits = new Limits(limits.time(), memory << 20, limits.output());
        return this;
    }

    /** The text of a teacher's languages file. */
    public Programs withLanguages(String yaml) {
        languages = tree.with("languages.yaml", yaml).path("languages.yaml");
        return this;
    }

    public Programs forJutge() {
        forJutge = true;
        return this;
    }

    public Programs times(int runs) {
        times = runs;
        return this;
    }

    public Programs script(String name, String lines) {
        tree.with("class/" + name + ".sh", "#!/bin/sh\n" + lines + "\n");
        return this;
    }

    /** Runs each student's likeliest program, in the order of their names. */
    public List<Run> run() throws IOException {
        LanguageTable table = LanguageTable.of(languages, forJutge);
        Path copies = TempFiles.folder();
        try (Engine engine = new Engine(3)) {
            RunQueue queue = ExecutionBackend.local(
                            engine, limits, new SandboxSettings(sandbox), Optional.empty(), kind -> {}, warning -> {})
                    .start(List.of(tree.path("class")));
            List<CompletableFuture<Run>> runs = new ArrayList<>();
            for (Submission submission : Downloads.at(tree, "class").download().submissions()) {
                SourceFiles source = ProgramFinder.find(submission, Optional.empty(), table, copies)
                        .programs()
                        .get(0)
                        .source();
                for (int time = 0; time < times; time++) {
                    runs.add(queue.run(source, new Exchange.WholeInput(Bytes.NONE), () -> true, Programs::read)
                            .toCompletableFuture());
                }
            }
            return runs.stream().map(CompletableFuture::join).toList();
        } finally {
            TempFiles.remove(copies);
        }
    }

    /** The same, {@link Run#inBrief}. */
    public List<String> outputs() throws IOException {
        return run().stream().map(Run::inBrief).toList();
    }

    private static CompletionStage<Run> read(RunOutcome outcome) {
        String text = outcome instanceof RunOutcome.Ran ran
                ? Uncheck.get(() -> ran.result().outputStart(1000)).strip()
                : outcome.toString();
        return CompletableFuture.completedFuture(new Run(outcome, text));
    }
}
