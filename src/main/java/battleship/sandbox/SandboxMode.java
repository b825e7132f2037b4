package battleship.sandbox;

import battleship.io.TempFiles;
import battleship.io.UserException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Whether programs run in the sandbox. */
public enum SandboxMode {
    AUTO,
    ON,
    OFF;

    /** A runner whose programs can read neither the {@code secrets} nor the temporary files that exist now. */
    public ProcessRunner runner(List<Path> secrets, Consumer<String> warnings) throws IOException {
        NoSandbox none = new NoSandbox(TempFiles.folder());
        if (this != OFF) {
            try {
                return SandboxSetUp.runnerHiding(Stream.concat(secrets.stream(), TempFiles.all().stream())
                        .toList());
            } catch (IOException e) {
                if (this == ON) {
                    throw new UserException("battleship: --sandbox on, but " + e.getMessage());
                }
                warnings.accept("warning: programs run unconfined, with your own rights: " + e.getMessage());
            }
        }
        return LinuxRunner.AVAILABLE ? new LinuxRunner(none) : new PortableRunner(none);
    }

    /** As it is typed, for help and completion. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
