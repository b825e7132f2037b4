package battleship.program.sandbox.box;

import battleship.io.Shutdown;
import battleship.io.file.TempFiles;
import battleship.program.process.Environment;
import battleship.program.process.ProcessSpec;
import battleship.program.process.SandboxKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** No sandbox: a program gets a scratch folder within this one, and nothing holds it there but the rights of its user. */
public record NoSandbox(Path folder, Optional<OtherUser> user) implements Sandbox {
    public NoSandbox(Path folder) {
        this(folder, Optional.empty());
    }

    @Override
    public SandboxKind kind() {
        return SandboxKind.NONE;
    }

    @Override
    public Box open(ProcessSpec spec) throws IOException {
        Path scratch = newScratch(spec);
        if (user.isPresent()) {
            user.get()
                    .admitTo(
                            Stream.of(Stream.of(scratch), Stream.ofNullable(spec.directory()), spec.readable().stream())
                                    .flatMap(paths -> paths));
        }
        FileSnapshot files = new FileSnapshot();
        files.addTree(scratch, path -> false);
        return new Box() {
            @Override
            public ProcessBuilder builder(List<String> command) {
                return builderIn(scratch, spec, command);
            }

            @Override
            public List<String> prefix() {
                return user.map(OtherUser::prefix).orElse(List.of());
            }

            @Override
            public boolean isUnchanged() {
                return files.isUnchanged();
            }

            @Override
            public void close() {
                TempFiles.remove(scratch);
            }
        };
    }

    public Path newScratch(ProcessSpec spec) throws IOException {
        return TempFiles.writing(() -> Shutdown.unlessExiting(() -> {
            Path scratch = Files.createTempDirectory(folder, "run-");
            spec.copyDataTo(scratch);
            return scratch;
        }));
    }

    public static ProcessBuilder builderIn(Path scratch, ProcessSpec spec, List<String> command) {
        return Environment.around(command, scratch.toString(), spec.environment())
                .directory(Objects.requireNonNullElse(spec.directory(), scratch).toFile());
    }
}
