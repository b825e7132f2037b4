package battleship.program.sandbox.box;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files that a sandbox shows, all read-only: the system and what the program needs. Anything else is out of reach, and
 * so is a secret that lies within something shown.
 *
 * @param shown whether each path is shown or hidden, where a folder sorts before what is in it and the innermost decides
 */
public record VisibleFiles(SortedMap<Path, Boolean> shown) {
    private static final List<Path> SYSTEM = Stream.of(
                    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store")
            .map(Path::of)
            .filter(Files::exists)
            .toList();

    /**
     * The real paths that programs may not read.
     *
     * @param rootsOwn are hidden unless a command names them
     */
    public record Hidden(Set<Path> secrets, Set<Path> rootsOwn) {}

    /** The view of a program that reads {@code readable}. */
    public static VisibleFiles of(List<Path> readable, Hidden hidden) throws IOException {
        SortedMap<Path, Boolean> shown = new TreeMap<>();
        List<Path> wanted = new ArrayList<>(SYSTEM);
        readable.stream().filter(Files::exists).map(Path::normalize).forEach(wanted::add);
        wanted.forEach(path -> shown.put(path, true));
        List<Path> secrets = Stream.concat(
                        hidden.secrets().stream(), hidden.rootsOwn().stream().filter(path -> !wanted.contains(path)))
                .toList();
        for (Path path : wanted) {
            // A link shows its target under another name, and so the secrets in it too.
            Path real = path.toRealPath();
            for (Path secret : secrets) {
                if (secret.startsWith(real) && Files.exists(secret)) {
                    shown.put(path.resolve(real.relativize(secret)), false);
                }
            }
            if (Files.isDirectory(path.resolve(".git"))) {
                shown.put(path.resolve(".git"), false);
            }
        }
        return new VisibleFiles(shown);
    }

    public List<Path> shownPaths() {
        return shown.keySet().stream()
                .filter(path -> shown.getOrDefault(path, false))
                .toList();
    }

    public List<Path> hiddenPaths() {
        return shown.keySet().stream()
                .filter(path -> !shown.getOrDefault(path, false))
                .toList();
    }

    public boolean isShownThroughParent(Path path) {
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            Boolean state = shown.get(above);
            if (state != null) {
                return state;
            }
        }
        return false;
    }
}
