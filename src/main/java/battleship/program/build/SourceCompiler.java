package battleship.program.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.MachineException;
import battleship.io.file.AtomicFile;
import battleship.io.file.TempFiles;
import battleship.io.message.Escaper;
import battleship.io.text.Bytes;
import battleship.program.language.CommandTemplate;
import battleship.program.language.ProgrammingLanguage;
import battleship.program.process.Executables;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a language's compilers, in the sandbox as programs are, since a source can include any file. Safe for several threads. */
final class SourceCompiler {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 2L << 30, 8 << 20);
    private static final int READ_BYTES = 64 << 10;

    /** The first error is the one to read, and only the end of stderr is kept. The home folder cannot hold a cache. */
    private static final String START = "cd \"./$0\" && export XDG_CACHE_HOME=\"$TMPDIR\" && exec \"$@\" 2>&1";

    /** A linker names the temporary file that GCC or Clang made of a source, which tells a student nothing. */
    private static final Pattern OBJECT_FILE = Pattern.compile("(?<!\\S)/\\S*(?:/cc\\w{6}|-\\p{XDigit}{6})\\.o: ?");

    private final ProcessRunner runner;
    private final ToolFinder tools = new ToolFinder();
    private final PrecompiledHeaders headers =
            new PrecompiledHeaders((command, plan, folder) -> tryOnce(command, plan, folder, List.of()));
    private final long memory;
    private final Map<List<Object>, Optional<String>> complaintsOfSample = new ConcurrentHashMap<>();

    SourceCompiler(ProcessRunner runner, long memory) {
        this.runner = runner;

        this.memory = memory;
    }

    void compile(SourceFiles source) throws IOException, CompileException {
        Optional<CargoProject> project = CargoProject.of(source);
        if (project.isPresent()) {
            project.get().compile(plan -> compile(plan, source.folder()));
        } else if (!tryWithItsHeader(source.plan(), source.folder())) {
            compile(source.plan(), source.folder());
        }
    }

    /** A failure is not reported, so that a compiler's message never depends on the rest of the class. */
    private boolean tryWithItsHeader(BuildPlan plan, Path folder) throws IOException {
        Path header = headers.readyFor(plan, folder).orElse(null);
        if (header == null) {
            return false;
        }
        ProgrammingLanguage language = plan.language().with(List.of("-include", header.toString()), Map.of());
        return tryOnce(
                language.build().get(0),
                plan.in(language),
                folder,
                List.of(Objects.requireNonNull(header.getParent())));
    }

    /** Tries one command on the likeliest set of sources. */
    private boolean tryOnce(String text, BuildPlan plan, Path folder, List<Path> alsoReadable) throws IOException {
        CommandTemplate command = CommandTemplate.of(text);
        Placeholders values = Placeholders.forCompiler(plan, plan.sourceSets().get(0), memory);
        try {
            return run(toolOf(command, values), command, values, folder, alsoReadable)
                    .isEmpty();
        } catch (CompileException pastALimit) {
            return false;
        }
    }

    /** Tries each command on each set of sources until one compiles. */
    private void compile(BuildPlan plan, Path folder) throws IOException, CompileException {
        ProgrammingLanguage language = plan.language();
        String studentsError = null;
        String toolsError = null;
        for (String text : language.build()) {
            CommandTemplate command = CommandTemplate.of(text);
            Path tool = toolOf(command, Placeholders.forCompiler(plan, List.of(), memory));
            Optional<String> complaint = firstComplaint(tool, command, plan, folder);
            if (complaint.isEmpty()) {
                return;
            }
            if (studentsError == null) {
                Optional<String> ofSample = complaintOfSample(tool, command, plan, folder);
                studentsError = ofSample.isEmpty() ? complaint.get() : null;
                toolsError = ofSample.map(error -> tool + " cannot compile even an empty program: " + firstLine(error))
                        .orElse(null);
            }
        }
        if (studentsError != null) {
            throw failure(studentsError, plan, folder);
        }
        if (toolsError != null) {
            throw new MissingToolException(toolsError, language.required());
        }
    }

    /** The installed programs among those that a language's commands start with. */
    List<Path> toolsOf(BuildPlan plan) {
        Placeholders values = Placeholders.forCompiler(plan, List.of(), memory);
        return Stream.concat(
                        plan.language().build().stream(),
                        Stream.of(plan.language().run()))
                .map(command -> CommandTemplate.of(command).tools(values))
                .flatMap(names -> tools
                        .find(names.stream()
                                .filter(name -> !name.startsWith("."))
                                .toList())
                        .stream())
                .distinct()
                .toList();
    }

    /** The installed program that a command starts with. */
    Path toolOf(CommandTemplate command, Placeholders values) throws MissingToolException {
        ProgrammingLanguage language = values.plan().language();
        List<String> names = command.tools(values);
        return tools.find(names)
                .orElseThrow(() ->
                        MissingToolException.notInstalled(names.get(0), language.debianPackage(), language.required()));
    }

    private static CompileException failure(String output, BuildPlan plan, Path folder) throws IOException {
        JavaMain.requireKnownMain(folder.resolve(plan.entry()));
        String hint = plan.language().hintFor(output).map(text -> ": " + text).orElse("");
        return new CompileException(
                "it does not compile" + hint, OBJECT_FILE.matcher(output).replaceAll(""));
    }

    /** What the compiler says of the likeliest set of sources; empty if any set compiles. */
    private Optional<String> firstComplaint(Path tool, CommandTemplate command, BuildPlan plan, Path folder)
            throws IOException, CompileException {
        Optional<String> first = Optional.empty();
        Set<List<String>> tried = new HashSet<>();
        for (List<String> sources : plan.sourceSets()) {
            Placeholders values = Placeholders.forCompiler(plan, sources, memory);
            if (tried.add(command.arguments(values))) {
                Optional<String> complaint = run(tool, command, values, folder, List.of());
                if (complaint.isEmpty()) {
                    return complaint;
                }
                first = first.or(() -> complaint);
            }
        }
        return first;
    }

    /** A command that fails on the language's sample too is at fault itself: a flag is wrong, or the compiler too old. */
    private Optional<String> complaintOfSample(Path tool, CommandTemplate command, BuildPlan plan, Path beside)
            throws IOException, CompileException {
        ProgrammingLanguage language = plan.language();
        List<Object> key = List.of(language, command);
        Optional<String> complaint = language.sample().isEmpty() ? Optional.empty() : complaintsOfSample.get(key);
        if (complaint == null) {
            String file = "Sample" + language.extensions().get(0);
            Path folder = beside.resolve(".sample");
            AtomicFile.write(folder.resolve(file), (language.sample() + "\n").getBytes(UTF_8));
            BuildPlan sample = BuildPlan.ofFile(language, file);
            complaint = firstComplaint(tool, command, sample, folder);
            complaintsOfSample.put(key, complaint);
        }
        return complaint;
    }

    private Optional<String> run(
            Path tool, CommandTemplate command, Placeholders values, Path folder, List<Path> alsoReadable)
            throws IOException, CompileException {
        String start = Placeholders.folderOf(values.plan().entry()).toString();
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", START, start, tool.toString()));
        words.addAll(command.arguments(values));
        TempFiles.remove(folder.resolve(Placeholders.PROGRAM));
        List<Path> readable = new ArrayList<>(Executables.installation(tool));
        readable.addAll(SearchPaths.libraries());
        readable.addAll(alsoReadable);
        ProcessSpec spec = new ProcessSpec(words, readable, folder, null, values.environment());
        RunResult run = runner.run(spec, Bytes.NONE, LIMITS);
        String output;
        try {
            output = run.outputStart(READ_BYTES);
        } finally {
            run.output().discard();
        }
        if (!run.succeeded() && run.doubt().isPresent()) {
            throw new MachineException(run.doubt().get());
        }
        if (run.end() != RunResult.End.EXITED) {
            throw new CompileException(
                    "compiling it passes a limit: 60 s of processor time, 120 s of waiting, 2 GiB of memory,"
                            + " 8 MiB of messages or 256 processes");
        }
        if (run.exitCode() == 126 || run.exitCode() == 127) {
            throw new IOException(tool + " does not start: " + output.strip());
        }
        return run.succeeded() ? Optional.empty() : Optional.of(output);
    }

    private static String firstLine(String output) {
        return Escaper.shortened(output.strip().lines().findFirst().orElse("it says nothing"), 200);
    }
}
