package battleship.sandbox;

import battleship.io.TempFiles;
import battleship.io.UserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Whether programs run in the sandbox. */
public enum SandboxMode {
    AUTO,
    ON,
    OFF;

    /** A runner whose programs can read neither the {@code secrets} nor the temporary files that exist now. */
    public ProcessRunner runner(List<Path> secrets, Consumer<String> warnings) throws IOException {
        Path folder = TempFiles.folder();
        List<Path> hidden =
                Stream.concat(secrets.stream(), TempFiles.all().stream()).toList();
        return new ProcessRunner(sandbox(hidden, warnings), folder);
    }

    private Sandbox sandbox(List<Path> secrets, Consumer<String> warnings) throws IOException {
        if (this == OFF) {
            return new NoSandbox();
        }
        Set<Path> real = new HashSet<>();
        for (Path secret : secrets) {
            if (Files.exists(secret)) {
                real.add(secret.toRealPath());
            }
        }
        Set<Path> outermost = new HashSet<>(real);
        outermost.removeIf(secret -> real.contains(secret.getParent()));
        try {
            return Bubblewrap.hiding(outermost);
        } catch (IOException e) {
            if (this == ON) {
                throw new UserException("battleship: --sandbox on, but " + e.getMessage());
            }
            warnings.accept("warning: programs run unconfined, with your own rights: " + e.getMessage());
            return new NoSandbox();
        }
    }

    /** As it is typed, for help and completion. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
