package battleship.program.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Shutdown;
import battleship.program.process.Executables;
import battleship.program.process.Libc;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the system's files that an ordinary user cannot read. A program of a grader that is root has no capabilities, but it
 * still owns them. It cannot simply run as another user, since its interpreter often lies in root's home folder.
 */
final class RootsFiles {
    private static final List<Path> SEARCHED = List.of(Path.of("/etc"), Path.of("/usr"));

    /** These hold what the distribution publishes, and so many files that a search would take seconds. */
    private static final List<String> PUBLISHED =
            List.of("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share");

    private RootsFiles() {}

    /** None unless the grader is root. */
    static Set<Path> inSystemFolders() throws IOException {
        return Libc.geteuid() == 0
                ? in(
                        SEARCHED,
                        PUBLISHED.stream().map(name -> Path.of("/usr", name)).toList())
                : Set.of();
    }

    /** The outermost files and folders that are closed to others. A new JVM would take several times as long as {@code find}. */
    static Set<Path> in(List<Path> folders, List<Path> skipped) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Executables.required("find", "findutils").toString()));
        for (Path folder : folders) {
            command.add(folder.toRealPath().toString());
        }
        skipped.forEach(folder -> command.addAll(List.of("-path", folder.toString(), "-prune", "-o")));
        command.addAll(List.of("( ! -perm -004 -o -type d ! -perm -001 ) -prune -print0".split(" ")));
        Process find = Shutdown.unlessExiting(
                new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD)::start);
        try (InputStream found = find.getInputStream()) {
            return Stream.of(new String(found.readAllBytes(), UTF_8).split("\0", -1))
                    .filter(name -> !name.isEmpty())
                    .map(Path::of)
                    .collect(Collectors.toSet());
        }
    }
}
