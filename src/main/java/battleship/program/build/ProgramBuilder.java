package battleship.program.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Shutdown;
import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.program.cache.Cache;
import battleship.program.cache.CacheKey;
import battleship.program.language.CommandTemplate;
import battleship.program.language.ProgrammingLanguage;
import battleship.program.process.Executables;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.SandboxKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes a program ready to start, as its language's row says. Safe for several threads. */
public final class ProgramBuilder {
    private static final String DATA = ".data";

    /** A crash is told in the last of what a program prints to stderr. */
    private static final int END_OF_ERRORS = 8 << 10;

    private final SourceCompiler compiler;
    private final ToolVersions versions;
    private final ToolchainGaps gaps;
    private final long memory;
    private final SandboxKind sandbox;
    private final Optional<BuildCache> cache;
    private final Optional<Fingerprints> fingerprints;

    /**
     * A program that is ready.
     *
     * @param fingerprint the same for two programs that do the same; empty unless it was asked for and can be known
     * @param gap why this machine may be to blame if the program fails a case; mostly empty
     */
    public record Built(ProcessSpec spec, String fingerprint, String gap) {}

    /** A builder of programs that will run under this memory limit. */
    public ProgramBuilder(
            ProcessRunner runner, long memory, Optional<Cache> cache, Optional<Fingerprints> fingerprints) {
        this.compiler = new SourceCompiler(runner, memory);
        this.versions = new ToolVersions(runner);
        this.gaps = new ToolchainGaps(versions);
        this.memory = memory;
        this.sandbox = runner.sandbox();
        this.cache = cache.map(BuildCache::new);
        this.fingerprints = fingerprints;
    }

    /**
     * Builds the program, unless the cache has it.
     *
     * @throws MissingToolException if this machine lacks its compiler or interpreter
     */
    public Built build(ProgramSource source) throws IOException, CompileException {
        String fingerprint = fingerprints.isPresent() ? fingerprintOf(source, fingerprints.get()) : "";
        ProcessSpec spec = source instanceof SourceFiles files
                ? buildOrExplain(files, fingerprint)
                : ((ShellCommand) source).processSpec();
        // Go's collector knows of no other limit, and any command or binary may be written in Go.
        Map<String, String> environment = new HashMap<>(Map.of("GOMEMLIMIT", Long.toString(memory / 4 * 3)));
        environment.putAll(spec.environment());
        List<Path> readable = new ArrayList<>(spec.readable());
        readable.addAll(SearchPaths.libraries());
        return new Built(
                new ProcessSpec(spec.command(), readable, spec.directory(), spec.data(), environment),
                fingerprint,
                source instanceof SourceFiles files ? unmetRequestOf(files).orElse("") : "");
    }

    private Optional<String> unmetRequestOf(SourceFiles source) throws IOException {
        List<Path> tools = compiler.toolsOf(source.plan());
        return tools.isEmpty() ? Optional.empty() : gaps.unmetRequestOf(source, tools.get(0));
    }

    /** Why a run that ended with these errors may have failed for what this machine lacks, if so. */
    public Optional<String> gapBehind(String errors, SourceFiles source) throws IOException {
        List<Path> tools = errors.isEmpty() ? List.of() : compiler.toolsOf(source.plan());
        return tools.isEmpty()
                ? Optional.empty()
                : gaps.reasonFor(
                        errors.substring(Math.max(0, errors.length() - END_OF_ERRORS)),
                        source,
                        tools.get(tools.size() - 1));
    }

    private ProcessSpec buildOrExplain(SourceFiles source, String fingerprint) throws IOException, CompileException {
        try {
            return build(source, fingerprint);
        } catch (CompileException error) {
            Path tool = compiler.toolsOf(source.plan()).stream().findFirst().orElseThrow(() -> error);
            Optional<String> gap = gaps.reasonFor(error.compilerOutput(), source, tool);
            if (gap.isEmpty()) {
                gap = gaps.unmetRequestOf(source, tool);
            }
            if (gap.isPresent()) {
                throw new MissingToolException(gap.get() + ": " + error.firstError(), false);
            }
            throw error.by(versions.of(tool, source.plan().language()));
        }
    }

    /** A command that is not confined may read any file at all. */
    private String fingerprintOf(ProgramSource source, Fingerprints digests) throws IOException {
        if (source instanceof ShellCommand && sandbox == SandboxKind.NONE) {
            return "";
        }
        String own = source instanceof SourceFiles files
                ? digests.of(files, toolsOf(files))
                : digests.of((ShellCommand) source);
        return new CacheKey().text(own).text(sandbox).text(memory).hex();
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
            cache.get().compileOnce(fingerprint, source, () -> compiler.compile(source));
        } else {
            compiler.compile(source);
        }
        List<Path> readable = new ArrayList<>();
        toolsOf(source).forEach(installed -> readable.addAll(Executables.installation(installed)));
        String mainClass = language.startsAClass() ? JavaMain.find(folder.resolve(Placeholders.PROGRAM), plan) : "";
        Placeholders values = Placeholders.forRun(plan, folder, mainClass, memory);
        CommandTemplate run = CommandTemplate.of(language.run());
        readable.add(folder);
        List<String> command =
                new ArrayList<>(List.of(compiler.toolOf(run, values).toString()));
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
