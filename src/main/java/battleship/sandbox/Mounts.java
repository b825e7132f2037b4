package battleship.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files that a sandbox shows, as bubblewrap's arguments: the system and what the program needs, all read-only.
 * Anything else is absent, and a secret that lies within something shown is covered.
 */
final class Mounts {

    private static final List<Path> SYSTEM = Stream.of(
                    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store")
            .map(Path::of)
            .filter(Files::exists)
            .toList();

    /** Whether each path is shown or covered. A folder sorts before what is in it, which is the order to mount in. */
    private final Map<Path, Boolean> shown = new TreeMap<>();

    private final List<String> arguments = new ArrayList<>();
    private final List<Path> coveredFolders = new ArrayList<>();

    /** The mounts for a program that reads {@code readable}, where {@code secrets} are real paths. */
    Mounts(List<Path> readable, Collection<Path> secrets) throws IOException {
        List<Path> wanted = new ArrayList<>(SYSTEM);
        readable.stream().filter(Files::exists).map(Path::normalize).forEach(wanted::add);
        wanted.forEach(path -> shown.put(path, true));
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
        shown.forEach(this::mount);
        coveredFolders.forEach(folder -> arguments.addAll(List.of("--remount-ro", folder.toString())));
    }

    List<String> arguments() {
        return arguments;
    }

    List<Path> shown() {
        return shown.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    List<Path> coveredFolders() {
        return coveredFolders;
    }

    private void mount(Path path, boolean show) {
        if (show == isShownThroughParent(path)) {
            return;
        }
        if (show) {
            arguments.addAll(List.of("--ro-bind", path.toString(), path.toString()));
        } else if (Files.isDirectory(path)) {
            arguments.addAll(List.of("--tmpfs", path.toString()));
            coveredFolders.add(path);
        } else {
            arguments.addAll(List.of("--ro-bind", "/dev/null", path.toString()));
        }
    }

    private boolean isShownThroughParent(Path path) {
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            Boolean state = shown.get(above);
            if (state != null) {
                return state;
            }
        }
        return false;
    }
}
