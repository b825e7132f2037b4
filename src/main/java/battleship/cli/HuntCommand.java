package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.cli.flags.GeneratorFlags;
import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.JudgingFlags;
import battleship.cli.flags.ReportFiles;
import battleship.engine.runtime.Actors;
import battleship.engine.runtime.Engine;
import battleship.game.exercise.ExerciseFile;
import battleship.grade.hunt.Counterexample;
import battleship.grade.hunt.FuzzResult;
import battleship.grade.hunt.Fuzzer;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.pipeline.Pipeline;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.selection.ProgramLoader;
import battleship.grade.selection.ProgramSelector;
import battleship.grade.selection.Trial;
import battleship.grade.verdict.Judgement;
import battleship.io.console.Console;
import battleship.io.error.Invocation;
import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.io.file.WriteFailures;
import battleship.program.language.LanguageTable;
import battleship.program.language.ShellWords;
import battleship.program.process.SandboxKind;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.submission.Submissions;
import battleship.report.ReportKind;
import battleship.report.console.HuntReport;
import battleship.report.html.HuntPage;
import battleship.suite.generator.TestCaseGenerator;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "hunt",
        customSynopsis = "@|bold battleship hunt|@ [OPTIONS] @|yellow --program|@=@|italic CMD|@",
        description = "Search for a case that a program fails, shrink it and explain it.",
        footer = {
            "  battleship hunt --format sonar --program mine.cc",
            "  battleship hunt --format duel --program 'python3 mine.py' --budget 2m"
        })
final class HuntCommand implements Subcommand {

    @Mixin
    private GeneratorFlags generation = new GeneratorFlags();

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same cases (default: 1).")
    private long seed = 1;

    @Option(
            names = "--program",
            paramLabel = "CMD",
            required = true,
            description = "A command, or a source file, folder or archive.")
    private String program = "";

    @Option(names = "--budget", paramLabel = "TIME", description = "How long to search (default: 30s).")
    private Duration budget = Duration.ofSeconds(30);

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to save counterexample.in and .out (default: here).")
    private Path out = Path.of("");

    @Option(names = "--html", paramLabel = "FILE", description = "Write a web page with a replay of the failure.")
    private @Nullable Path html;

    @Mixin(name = "judging")
    private JudgingFlags judging = new JudgingFlags();

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public List<FlagGroup> flagGroups() {
        return List.of(
                FlagGroup.of("The program", "--program", "--languages"),
                FlagGroup.of(
                        "The search",
                        "--format",
                        "--exercise",
                        "--seed",
                        "--cover",
                        "--open-cases",
                        "--budget",
                        "--jobs"),
                FlagGroup.COMPARING,
                FlagGroup.LIMITS,
                FlagGroup.of("Results", "--out", "--html"));
    }

    @Override
    public int run(Console console) throws IOException {
        // Found out now, and not when the search is over. A folder that is missing is made only if a case is found.
        Path nearest = Stream.iterate(out.toAbsolutePath(), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new UserException(
                    nearest
                            + ": is not a folder that can be written to, so a case could not be saved; name another with --out");
        }
        TestCaseGenerator generator = generation.generator(seed);
        Optional<ExerciseFile> exercise = generation.exercise.file();
        Path input = out.resolve("counterexample.in");
        Path answer = out.resolve("counterexample.out");
        LanguageTable languages = judging.running.languageTable(false);
        Submissions submitted = Submissions.one(program, languages);

        try (InterruptionNotice notice = new InterruptionNotice(console);
                Engine engine = new Engine(jobs.count);
                ReportFiles files = new ReportFiles("hunt")) {
            files.reads(submitted::readable);
            files.reserve(input);
            files.reserve(answer);
            Optional<AtomicFile> page = files.open(html, ReportKind.PAGE);
            JudgingOptions options = judging.options().withRuleUnlessChosen(exercise.flatMap(ExerciseFile::rule));
            Optional.ofNullable(options.language())
                    .flatMap(generation.format()::warningFor)
                    .ifPresent(console::printError);
            Fuzzer fuzzer = new Fuzzer(generator, budget, options, new Pipeline(engine), console);
            notice.says(() -> Stream.concat(
                    Stream.of("Interrupted " + fuzzer.progress() + "."),
                    InterruptionNotice.leftAsTheyWere(
                            Stream.concat(Stream.of(input, answer), files.unwritten().stream())
                                    .toList())));
            AtomicReference<SandboxKind> sandbox = new AtomicReference<>(SandboxKind.NONE);
            ExecutionBackend here = ExecutionBackend.local(
                    engine, options.limits(), options.sandbox(), Optional.empty(), sandbox::set, console::printError);
            ProgramLoader loader = new ProgramLoader(engine, here, options.limits(), languages, Map.of());
            FuzzResult found = fuzzer.search(runnable(
                    Actors.await(loader.load(submitted, Trial.onEach(fuzzer.builtCases()), List.of())
                            .get(0)),
                    console));
            notice.says(() -> Stream.of("Interrupted while the results were being written."));
            HuntPage content = new HuntPage(
                    program,
                    generation.format(),
                    seed,
                    generation.open,
                    Objects.requireNonNull(sandbox.get()),
                    found,
                    this::commandToSaveAndRepeat);
            WriteFailures.afterAll(
                    () -> report(found, input, answer, console), () -> ReportFiles.finish(page, content::write));
            return found.counterexample().isEmpty() ? ExitCode.ALL_WELL : ExitCode.CASE_FAILED;
        }
    }

    private static SubmittedProgram runnable(ProgramSelector.Selected selected, Console console) throws UserException {
        SubmittedProgram built = selected.program();
        if (!selected.submission().choice().isEmpty()) {
            console.printError(built.name() + ": " + selected.submission().choice());
        }
        Optional<Judgement> failure = built.buildFailure();
        if (failure.isPresent()) {
            failure.get().log().lines().forEach(console::printError);
            throw new UserException(built.name() + ": " + failure.get().message());
        }
        return built;
    }

    private void report(FuzzResult found, Path input, Path answer, Console console) throws IOException {
        HuntReport report = new HuntReport(console);
        if (found.counterexample().isEmpty()) {
            report.nothingFound(found.tried(), found.builtCases());
            return;
        }
        Counterexample counterexample = found.counterexample().get();
        report.found(found.tried(), counterexample, input);
        byte[] moves = counterexample.game().text().getBytes(UTF_8);
        byte[] expected = counterexample.answer().getBytes(UTF_8);
        // Neither takes its name until both are written, so a full disk leaves a pair that belongs together.
        try (AtomicFile newInput = AtomicFile.create(input);
                AtomicFile newAnswer = AtomicFile.create(answer)) {
            newInput.append(stream -> stream.write(moves));
            newAnswer.append(stream -> stream.write(expected));
            keepEarlier(answer, expected, console);
            keepEarlier(input, moves, console);
            newAnswer.finish(IOConsumer.noop());
            newInput.finish(IOConsumer.noop());
        }
        report.saved(input, answer, commandToRepeat(input));
    }

    private static void keepEarlier(Path file, byte[] content, Console console) throws IOException {
        try {
            if (Files.isRegularFile(file) && !Arrays.equals(Files.readAllBytes(file), content)) {
                Path earlier = Path.of(file + ".old");
                AtomicFile.write(earlier, Files.readAllBytes(file));
                console.printError(file + ": the earlier file is now " + earlier);
            }
        } catch (FileSystemException e) {
            throw UserException.cannotRead(file, e);
        }
    }

    /** A page outlasts counterexample.in and .out, so its command carries the case, and saves it under a name of its own. */
    private String commandToSaveAndRepeat(String text) {
        Path input = out.resolve("case-%08x.in".formatted(text.hashCode()));
        return "printf '%s\\n' " + text.lines().map(ShellWords::quoted).collect(Collectors.joining(" ")) + " > "
                + ShellWords.quoted(input.toString()) + " && " + commandToRepeat(input);
    }

    /** A {@code grade} command with the judging flags that were typed for this one. */
    private String commandToRepeat(Path input) {
        List<String> words = new ArrayList<>(Invocation.command());
        words.addAll(List.of("grade", input.toString(), "--program", program));
        for (OptionSpec option : Objects.requireNonNull(
                        Objects.requireNonNull(spec).mixins().get("judging"))
                .options()) {
            option.originalStringValues().forEach(value -> words.addAll(List.of(option.longestName(), value)));
        }
        generation.exercise.path().ifPresent(path -> words.addAll(List.of("--exercise", path.toString())));
        return words.stream().map(ShellWords::quoted).collect(Collectors.joining(" "));
    }
}
