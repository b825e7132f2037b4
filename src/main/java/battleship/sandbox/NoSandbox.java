package battleship.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** No sandbox. A session of its own keeps the terminal's signals from the program, and marks its children. */
public final class NoSandbox implements Sandbox {

    private final List<String> inOwnSession =
            Executables.find("setsid").map(setsid -> List.of(setsid.toString())).orElse(List.of());

    @Override
    public ProcessBuilder prepare(ProcessSpec spec, Path scratch) throws IOException {
        List<String> command = new ArrayList<>(inOwnSession);
        command.addAll(spec.command());
        Files.createDirectory(scratch);
        Path folder = spec.directory() != null ? spec.directory() : scratch;
        return Environment.around(command, scratch.toString(), spec.environment())
                .directory(folder.toFile());
    }
}
