package battleship.program.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.program.process.Executables;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds compilers and interpreters. Safe for several threads. */
final class ToolFinder {
    /** How to ask a version manager's shim for the tool itself. A shim would add its start to every run, and needs the home folder. */
    private static final Map<String, List<String>> QUERIES = Map.of(
            "python3", List.of("python3", "-I", "-c", "import sys; print(sys.executable)"),
            "node", List.of("node", "-p", "process.execPath"),
            "rustc", List.of("rustup", "which", "rustc"));

    private final Map<String, Optional<Path>> found = new ConcurrentHashMap<>();

    /** The first of these names or paths that is installed. */
    Optional<Path> find(List<String> tools) {
        return tools.stream()
                .flatMap(tool -> found.computeIfAbsent(tool, ToolFinder::lookUp).stream())
                .findFirst();
    }

    private static Optional<Path> lookUp(String tool) {
        if (new File(tool).getParent() != null) {
            return Optional.of(Path.of(tool).toAbsolutePath()).filter(Files::isExecutable);
        }
        return Executables.find(tool)
                .map(onPath -> Optional.ofNullable(QUERIES.get(tool))
                        .flatMap(ToolFinder::ask)
                        .orElse(onPath));
    }

    private static Optional<Path> ask(List<String> query) {
        try (InputStream answer = new ProcessBuilder(query)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .getInputStream()) {
            return Optional.of(Path.of(new String(answer.readAllBytes(), UTF_8).strip()))
                    .filter(Files::isRegularFile);
        } catch (IOException noManager) {
            return Optional.empty();
        }
    }
}
