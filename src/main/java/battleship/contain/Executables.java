package battleship.contain;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs on the PATH, and the folders that they were installed with. */
public final class Executables {

    private Executables() {}

    /** The first of these names that is on the PATH. */
    public static Optional<Path> find(String... names) {
        String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
        return Stream.of(names)
                .flatMap(name -> Stream.of(folders).map(folder -> new File(folder.isEmpty() ? "." : folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst();
    }

    /** What an executable needs to start, as {@code ~/.pyenv} for {@code ~/.pyenv/shims/python3}; links are followed. */
    public static List<Path> installation(Path executable) {
        List<Path> needed = new ArrayList<>(around(executable));
        try {
            needed.addAll(around(executable.toRealPath()));
        } catch (IOException gone) {
            // Running it will say so.
        }
        return needed;
    }

    /** Whether a folder holds so much else that it is never shown whole. */
    public static boolean isShared(Path folder) {
        Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
        return home.resolve(".local").startsWith(folder)
                || folder.getNameCount() <= 1
                || folder.equals(Path.of(System.getProperty("java.io.tmpdir")));
    }

    private static List<Path> around(Path executable) {
        Path bin = executable.getParent();
        Path prefix = bin == null ? null : bin.getParent();
        if (bin == null || prefix == null || !(bin.endsWith("bin") || bin.endsWith("shims"))) {
            return List.of(executable);
        }
        return isShared(prefix)
                ? Stream.of(bin, prefix.resolve("lib")).filter(Files::exists).toList()
                : List.of(prefix);
    }
}
