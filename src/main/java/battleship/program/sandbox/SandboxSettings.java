package battleship.program.sandbox;

import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.file.TempFiles;
import battleship.program.process.ProcessRunner;
import battleship.program.runner.LinuxRunner;
import battleship.program.runner.PortableRunner;
import battleship.program.sandbox.box.NoSandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants programs confined.
 *
 * @param user runs the programs where there is no sandbox; null for the grader's own
 */
public record SandboxSettings(SandboxMode mode, @Nullable String user) {
    public SandboxSettings(SandboxMode mode) {
        this(mode, null);
    }

    /** For other people's programs, which run unconfined only if that was asked for. */
    public SandboxSettings withoutFallback() {
        return mode == SandboxMode.AUTO ? new SandboxSettings(SandboxMode.ON, user) : this;
    }

    /** A runner whose programs can read neither the {@code secrets} nor the temporary files that exist now. */
    public ProcessRunner runner(List<Path> secrets, Consumer<String> warnings) throws IOException {
        Path folder = TempFiles.folder();
        if (mode != SandboxMode.OFF) {
            try {
                return SandboxSetUp.runnerHiding(
                        Stream.concat(secrets.stream(), TempFiles.all().stream())
                                .toList(),
                        mode.kinds(),
                        folder);
            } catch (MachineException ours) {
                throw ours;
            } catch (IOException e) {
                String cause = String.valueOf(e.getMessage()).replaceFirst("\\.?$", ".");
                if (mode != SandboxMode.AUTO) {
                    throw new UserException("battleship: nothing was run, since there is no sandbox. " + cause
                            + " To run the programs with your own rights instead, give --sandbox off.");
                }
                warnings.accept("warning: programs run unconfined, "
                        + (user == null ? "with your own rights. " : "as the user " + user + ". ") + cause);
            }
        }
        if (user != null) {
            return SandboxSetUp.runnerAs(user, folder);
        }
        NoSandbox none = new NoSandbox(folder);
        return LinuxRunner.AVAILABLE ? new LinuxRunner(none) : new PortableRunner(none);
    }
}
