package battleship.grade.validator;

import battleship.io.Shutdown;
import battleship.io.file.TempFiles;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.io.text.Bytes;
import battleship.io.text.Text;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.process.SandboxKind;
import battleship.suite.checker.Ruling;
import battleship.suite.checker.ValidatorException;
import battleship.suite.problem.model.ValidatorSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs validators in the sandbox. A run sees its own case alone, and can write only to its feedback folder.
 *
 * @param folder holds the validators and each run's files
 */
record ValidatorRunner(ProcessRunner processes, Path folder) {
    private static final int LONGEST_LOG = 2000;

    /** One case's files, which last until this is closed. */
    record CaseFiles(Path folder) implements AutoCloseable {
        String store(String name, Bytes content) throws IOException {
            Path file = folder.resolve(name);
            TempFiles.writing(() -> {
                try (OutputStream out = Shutdown.unlessExiting(() -> Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
                return file;
            });
            return file.toString();
        }

        Path feedback() {
            return folder.resolve("feedback");
        }

        /** The start of a file that the validator wrote. A link is not followed, as it would lead out of the sandbox. */
        String feedbackIn(String name) throws IOException {
            Path file = feedback().resolve(name);
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                return "";
            }
            try (InputStream in = Files.newInputStream(file)) {
                return startOf(in);
            }
        }

        @Override
        public void close() {
            TempFiles.remove(folder);
        }
    }

    /** A run that kept within its limits. */
    record Exit(int code, String printed, String errors, Optional<String> doubt) {
        /** A rejection that the sandbox may have caused is none. */
        Ruling rejecting(Ruling ruling, ValidatorSource source) throws ValidatorException {
            if (doubt.isPresent()) {
                throw failure(source, "rejects the output, but " + doubt.get(), errors);
            }
            return ruling;
        }

        String inWords() {
            return code > RunResult.SIGNALLED
                    ? "was ended by signal " + RunResult.signalIn(code)
                    : "ended with exit code " + code;
        }
    }

    Path newFolder() throws IOException {
        return TempFiles.writing(() -> Shutdown.unlessExiting(() -> Files.createTempDirectory(folder, "validator-")));
    }

    CaseFiles newCase() throws IOException {
        CaseFiles files = new CaseFiles(newFolder());
        TempFiles.writing(() -> Shutdown.unlessExiting(() -> Files.createDirectory(files.feedback())));
        return files;
    }

    /** The feedback folder as a validator must name it. */
    String feedbackPath(CaseFiles files) {
        return (processes.sandbox() == SandboxKind.BUBBLEWRAP ? ProcessSpec.SANDBOXED_DIRECTORY : files.feedback())
                + "/";
    }

    Exit run(ProcessSpec program, List<String> arguments, CaseFiles files, Bytes stdin, ValidatorSource source)
            throws IOException, ValidatorException {
        return exitOf(processes.run(command(program, arguments, files), stdin, source.limits()), source);
    }

    static ProcessSpec command(ProcessSpec program, List<String> arguments, CaseFiles files) {
        return new ProcessSpec(
                Stream.concat(program.command().stream(), arguments.stream()).toList(),
                Stream.concat(program.readable().stream(), Stream.of(files.folder()))
                        .toList(),
                files.feedback(),
                null,
                program.environment());
    }

    static Exit exitOf(RunResult run, ValidatorSource source) throws IOException, ValidatorException {
        try (InputStream printed = run.output().open()) {
            if (run.end() != RunResult.End.EXITED) {
                throw failure(source, "passed its limit " + limitPassed(run.end(), source.limits()), "");
            }
            String errors = run.errorTail();
            return new Exit(
                    run.exitCode(),
                    startOf(printed),
                    errors.substring(Math.max(0, errors.length() - LONGEST_LOG)).strip(),
                    run.doubt());
        } finally {
            run.output().discard();
        }
    }

    static ValidatorException failure(ValidatorSource source, String what, String log) {
        return new ValidatorException(source.location() + ": the output validator " + what, log);
    }

    private static String limitPassed(RunResult.End end, Limits limits) {
        return switch (end) {
            case OUT_OF_MEMORY -> "of " + Messages.size(limits.memory()) + " of memory";
            case TOO_MUCH_OUTPUT -> "of " + Messages.size(limits.output()) + " of output";
            case TOO_MANY_PROCESSES -> "of " + ProcessRunner.MOST_PROCESSES + " processes";
            default -> "of " + Messages.time(limits.time());
        };
    }

    private static String startOf(InputStream text) throws IOException {
        return Escaper.shortened(
                Text.decode(text.readNBytes(4 * LONGEST_LOG + 1)).strip(), LONGEST_LOG);
    }
}
