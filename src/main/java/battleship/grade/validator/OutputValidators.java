package battleship.grade.validator;

import battleship.io.error.UserException;
import battleship.io.file.TempFiles;
import battleship.io.text.Bytes;
import battleship.program.cache.CacheKey;
import battleship.program.language.LanguageTable;
import battleship.program.process.ProcessSpec;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.suite.checker.OutputValidator;
import battleship.suite.problem.model.Comparing;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.ValidatorSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds each package's own output validator once, on this machine, and keeps the sandbox in which they run. */
public final class OutputValidators implements AutoCloseable {
    private final LanguageTable languages;
    private final SandboxMode mode;
    private final Consumer<String> warnings;
    private final Map<ValidatorSource, List<ProcessSpec>> built = new HashMap<>();
    private final Map<ValidatorSource, String> digests = new HashMap<>();
    private @Nullable ValidatorRunner runner;

    public OutputValidators(LanguageTable languages, SandboxMode mode, Consumer<String> warnings) {
        this.languages = languages;
        this.mode = mode;
        this.warnings = warnings;
    }

    /** Empty if a comparing rule judges. A validator that cannot be built is refused. */
    public Optional<OutputValidator> of(Comparing comparing) throws IOException {
        if (comparing instanceof Comparing.ByChecker checker) {
            return Optional.of(checker.validator());
        }
        if (!(comparing instanceof Comparing.ByProgram program)) {
            return Optional.empty();
        }
        ValidatorSource source = program.source();
        List<ProcessSpec> programs = build(source);
        return Optional.of(
                source.kind() == ValidatorSource.Kind.JUTGE
                        ? new ExternalChecker(Objects.requireNonNull(runner), source, programs.get(0))
                        : kattis(program));
    }

    /** A case of an interactive problem, with its input and its answer file. */
    public Interaction interaction(Comparing comparing, Bytes input, Bytes answer) throws IOException {
        KattisOutputValidator validator = kattis((Comparing.ByProgram) comparing);
        ValidatorSource source = validator.source();

        if (!digests.containsKey(source)) {
            CacheKey key = new CacheKey();
            for (PackagePath file : source.location().filesBelow()) {
                key.text(file.name()).content(file.path());
            }
            digests.put(source, key.hex());
        }
        return new Interaction(validator, Objects.requireNonNull(digests.get(source)), input, answer);
    }

    private KattisOutputValidator kattis(Comparing.ByProgram program) throws IOException {
        List<ProcessSpec> programs = build(program.source());
        return new KattisOutputValidator(
                Objects.requireNonNull(runner), program.source(), programs, program.arguments());
    }

    private List<ProcessSpec> build(ValidatorSource source) throws IOException {
        if (runner == null) {
            // Made first, since a sandbox hides the temporary folders that exist when it is set up.
            Path folder = TempFiles.folder();
            runner = new ValidatorRunner(
                    new SandboxSettings(mode)
                            .runner(List.of(), warning -> warnings.accept(source.location() + ": " + warning)),
                    folder);
        }
        List<ProcessSpec> programs = built.get(source);
        if (programs == null) {
            programs = new ValidatorBuilder(runner, languages, source).build();
            if (source.interactive() && programs.size() > 1) {
                throw new UserException(source.location() + ": an interactive problem can have only one validator");
            }
            built.put(source, programs);
        }
        return programs;
    }

    @Override
    public void close() {
        if (runner != null) {
            runner.processes().close();
        }
    }
}
