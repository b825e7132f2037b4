package battleship.grade.validator;

import battleship.io.Shutdown;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.text.Bytes;
import battleship.program.build.CompileException;
import battleship.program.build.Executable;
import battleship.program.build.MissingToolException;
import battleship.program.build.ProgramBuilder;
import battleship.program.language.LanguageTable;
import battleship.program.process.Executables;
import battleship.program.process.Limits;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.submission.Candidates;
import battleship.program.submission.EntryPoint;
import battleship.program.submission.ProgramFinder;
import battleship.program.submission.Submission;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.ValidatorSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a validator in a copy of its files: by its own scripts if it has them, and otherwise as a submission is built. */
record ValidatorBuilder(ValidatorRunner runner, LanguageTable languages, ValidatorSource source) {
    private static final Limits OF_BUILD_SCRIPT = new Limits(Duration.ofMinutes(2), 2L << 30, 8 << 20);

    List<ProcessSpec> build() throws IOException {
        PackagePath location = source.location();
        if (source.kind() != ValidatorSource.Kind.KATTIS_SEVERAL) {
            return List.of(build(location, List.of()));
        }
        List<PackagePath> helpers = location.entries().stream()
                .filter(entry -> !isProgram(entry.path()))
                .toList();
        List<ProcessSpec> programs = new ArrayList<>();
        for (PackagePath entry : location.entries()) {
            if (!helpers.contains(entry)) {
                programs.add(build(entry, helpers));
            }
        }
        if (programs.isEmpty()) {
            throw unbuilt(location, "it holds no program in a known language");
        }
        return programs;
    }

    private boolean isProgram(Path path) {
        return Files.isDirectory(path) || languages.ofSource(path).isPresent() || Executable.isExecutable(path);
    }

    /** A program that is one file gets the {@code helpers} beside it, such as a header. */
    private ProcessSpec build(PackagePath program, List<PackagePath> helpers) throws IOException {
        List<PackagePath> entries = program.entries();
        if (entries.size() == 1 && Files.isDirectory(entries.get(0).path())) {
            return build(entries.get(0), helpers);
        }
        Path copy = runner.newFolder();
        try {
            for (PackagePath file : entries.isEmpty()
                    ? Stream.concat(Stream.of(program), helpers.stream()).toList()
                    : entries) {
                copy(file.path(), copy.resolve(file.name()));
            }
        } catch (IOException e) {
            throw UserException.cannotRead(program, e);
        }
        return Files.isRegularFile(copy.resolve("build")) || Files.isRegularFile(copy.resolve("run"))
                ? byScripts(program, copy)
                : byLanguage(program, copy);
    }

    /** Links are followed, since packages share files that way. */
    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.toList()) {
                Path copied = Shutdown.unlessExiting(() -> Files.copy(file, to.resolve(from.relativize(file))));
                // An archive keeps no permissions, and a script may start any file beside it.
                var unused =
                        copied.toFile().setExecutable(true) && copied.toFile().setWritable(true);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private ProcessSpec byScripts(PackagePath program, Path copy) throws IOException {
        List<Path> readable = new ArrayList<>(List.of(copy));
        Stream.of("python3", "cc", "c++")
                .flatMap(tool -> Executables.find(tool).stream())
                .forEach(tool -> readable.addAll(Executables.installation(tool)));
        if (Files.isRegularFile(copy.resolve("build"))) {
            ProcessSpec script =
                    new ProcessSpec(List.of("/bin/sh", "-c", "./build >&2"), readable, copy, null, Map.of());
            RunResult run = runner.processes().run(script, Bytes.NONE, OF_BUILD_SCRIPT);
            run.output().discard();
            if (!run.succeeded()) {
                throw unbuilt(program, "its build script fails" + firstError(run.errorTail()));
            }
        }
        if (!Files.isRegularFile(copy.resolve("run"))) {
            throw unbuilt(program, "its build script leaves no file named run");
        }
        return new ProcessSpec(List.of(copy.resolve("run").toString()), readable);
    }

    private ProcessSpec byLanguage(PackagePath program, Path copy) throws IOException {
        Candidates found =
                ProgramFinder.find(Submission.at(copy), Optional.of(EntryPoint.DEFAULT), languages, runner.folder());
        Candidates.Candidate main = found.programs().stream()
                .findFirst()
                .orElseThrow(() -> unbuilt(program, String.join("; ", found.unread())));
        try {
            return new ProgramBuilder(runner.processes(), source.limits().memory(), Optional.empty(), Optional.empty())
                    .build(main.source())
                    .spec();
        } catch (CompileException e) {
            throw unbuilt(program, e.getMessage() + firstError(e.compilerOutput()));
        } catch (MissingToolException e) {
            throw unbuilt(program, String.valueOf(e.getMessage()));
        }
    }

    private static String firstError(String log) {
        return log.lines()
                .filter(line -> !line.isBlank())
                .min(Comparator.comparing(line -> !line.toLowerCase(Locale.ROOT).contains("error")))
                .map(line -> ": " + Escaper.shortened(line.strip(), 200))
                .orElse("");
    }

    private static UserException unbuilt(PackagePath program, String reason) {
        return new UserException(program + ": the output validator cannot be built: " + reason);
    }
}
