package battleship.program.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds programs on the PATH, and the folders that they were installed with. */
public final class Executables {

    private Executables() {}

    public static Optional<Path> find(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder.isEmpty() ? "." : folder, name))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst();
    }

    /** One that must be on the PATH, with the Debian package that has it. */
    public static Path required(String name, String inPackage) throws IOException {
        return find(name)
                .orElseThrow(
                        () -> new IOException("Install the package " + inPackage + ", since " + name + " is missing"));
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

    /** Whether a file is the system's, or a program that needs its installation, as the Python of a venv does. */
    public static boolean isInstalled(Path file) {
        Path prefix = prefixOf(file);
        return Stream.of("/usr", "/bin", "/sbin", "/etc").anyMatch(file::startsWith)
                || (prefix != null
                        && Stream.of("lib", "libexec").map(prefix::resolve).anyMatch(Files::isDirectory));
    }

    /** Whether a folder holds so much else that it is never shown whole. */
    public static boolean isShared(Path folder) {
        Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
        return home.resolve(".local").startsWith(folder)
                || folder.getNameCount() <= 1
                || folder.equals(Path.of(System.getProperty("java.io.tmpdir")));
    }

    private static List<Path> around(Path executable) {
        Path prefix = prefixOf(executable);
        if (prefix == null) {
            return List.of(executable);
        }
        return isShared(prefix)
                ? Stream.of(executable.getParent(), prefix.resolve("lib"))
                        .filter(Files::exists)
                        .toList()
                : List.of(prefix);
    }

    private static @Nullable Path prefixOf(Path executable) {
        Path bin = executable.getParent();
        return bin != null && (bin.endsWith("bin") || bin.endsWith("shims")) ? bin.getParent() : null;
    }
}
