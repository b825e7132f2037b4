package battleship.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.cache.Cache;
import battleship.cache.CacheKey;
import battleship.io.AtomicFile;
import battleship.io.Shutdown;
import battleship.io.UserException;
import battleship.language.CommandTemplate;
import battleship.language.Placeholder;
import battleship.language.ProgrammingLanguage;
import battleship.sandbox.Executables;
import battleship.sandbox.ProcessRunner;
import battleship.sandbox.ProcessSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes a program ready to start, as its language's row says. Safe for several threads. */
public final class ProgramBuilder {
    private static final String DATA = ".data";

    private final SourceCompiler compiler;
    private final long memory;

    private final boolean sandboxed;
    private final Optional<BuildCache> cache;
    private final boolean fingerprints;

    /**
     * A program that is ready.
     *
     * @param fingerprint the same for two programs that do the same; empty unless it was asked for
     */
    public record Built(ProcessSpec spec, String fingerprint) {}

    /** A builder of programs that will run under this memory limit. */
    public ProgramBuilder(ProcessRunner runner, long memory, Optional<Cache> cache, boolean fingerprints) {
        this.compiler = new SourceCompiler(runner, new ToolFinder(), memory);
        this.memory = memory;
        this.sandboxed = runner.isSandboxed();
        this.cache = cache.map(BuildCache::new);
        this.fingerprints = fingerprints;
    }

    /**
     * Builds the program, unless the cache has it.
     *
     * @throws MissingToolException if this machine lacks its compiler or interpreter
     */
    public Built build(ProgramSource source) throws IOException, CompileException {
        String fingerprint = fingerprints ? fingerprintOf(source) : "";
        return new Built(
                source instanceof SourceFiles files ? build(files, fingerprint) : ((ShellCommand) source).processSpec(),
                fingerprint);
    }

    private String fingerprintOf(ProgramSource source) throws IOException {
        String own = source instanceof SourceFiles files
                ? Fingerprints.of(files, toolsOf(files))
                : Fingerprints.of((ShellCommand) source);
        return new CacheKey().text(own).text(sandboxed).text(memory).hex();
    }

    private List<Path> toolsOf(SourceFiles source) {
        BuildPlan plan = source.plan();
        return plan.language().equals(ProgrammingLanguage.EXECUTABLE)
                ? Executable.interpretersFor(source.folder().resolve(plan.entry()))
                : compiler.toolsOf(plan);
    }

    private ProcessSpec build(SourceFiles source, String fingerprint) throws IOException, CompileException {
        BuildPlan plan = source.plan();
        Path folder = source.folder();
        ProgrammingLanguage language = plan.language();
        addMissingFiles(language.files(), folder);
        if (language.equals(ProgrammingLanguage.EXECUTABLE)) {
            Executable.prepare(folder.resolve(plan.entry()));
        } else if (cache.isPresent()) {
            cache.get().compileOnce(fingerprint, source, () -> compiler.compile(plan, folder));
        } else {
            compiler.compile(plan, folder);
        }
        List<String> command = new ArrayList<>();
        List<Path> readable = new ArrayList<>();
        toolsOf(source).forEach(installed -> readable.addAll(Executables.installation(installed)));
        String mainClass = language.run().contains(Placeholder.CLASS.toString())
                ? JavaMain.find(folder.resolve(Placeholders.PROGRAM), plan)
                : "";
        Placeholders values = Placeholders.forRun(plan, folder, mainClass, memory);
        CommandTemplate run = CommandTemplate.of(language.run());
        Path tool = compiler.toolOf(run, values);

        readable.add(folder);

        command.add(tool.toString());
        command.addAll(run.arguments(values));
        return new ProcessSpec(
                command,
                readable,
                null,
                plan.data().isEmpty() ? null : layOutData(plan.data(), folder),
                values.environment());
    }

    private static void addMissingFiles(Map<String, String> files, Path folder) throws UserException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (!Files.exists(folder.resolve(file.getKey()))) {
                AtomicFile.write(folder.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
            }
        }
    }

    private static Path layOutData(Map<String, String> data, Path folder) throws IOException {
        Path laidOut = folder.resolve(DATA);
        for (Map.Entry<String, String> file : data.entrySet()) {
            Path place = laidOut.resolve(file.getKey());
            Shutdown.unlessExiting(() -> {
                Files.createDirectories(Objects.requireNonNull(place.getParent()));
                return Files.copy(folder.resolve(file.getValue()), place);
            });
        }
        return laidOut;
    }
}
