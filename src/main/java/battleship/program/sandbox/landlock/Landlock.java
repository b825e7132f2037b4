package battleship.program.sandbox.landlock;

import battleship.program.process.ProcessSpec;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.box.Box;
import battleship.program.sandbox.box.Sandbox;
import battleship.program.sandbox.box.VisibleFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The sandbox that needs no installation and no privilege. Files keep their real paths, and a program is refused those that are not its own.
 *
 * @param version of the kernel's interface
 * @param folder holds each box's files
 */
public record Landlock(int version, Path folder, VisibleFiles.Hidden hidden) implements Sandbox {
    private static final List<String> DEVICES = List.of("null", "zero", "full", "random", "urandom");

    /** A process's own entry cannot be named before it exists. Landlock keeps it from the memory, files and variables of others. */
    private static final Path PROCESSES = Path.of("/proc");

    /** No program lists it, and the names in its closed folders are root's own. */
    private static final Path SETTINGS = Path.of("/etc");

    @Override
    public SandboxKind kind() {
        return SandboxKind.LANDLOCK;
    }

    @Override
    public Box open(ProcessSpec spec) throws IOException {
        return new LandlockBox(this, spec);
    }

    /** Allows all that a program of this spec may do, apart from its scratch folder and its streams. Returns what it hides. */
    Set<Path> allowFiles(ProcessSpec spec, Ruleset rules) throws IOException {
        VisibleFiles files = VisibleFiles.of(spec.readable(), hidden);
        Set<Path> secrets = realPathsOf(files.hiddenPaths());
        for (Path shown : realPathsOf(files.shownPaths())) {
            allowAround(secrets, shown, rules);
        }
        rules.allowReading(PROCESSES);

        for (String device : DEVICES) {
            rules.allowUsing(Path.of("/dev", device));
        }
        if (spec.directory() != null) {
            rules.allowWriting(spec.directory());
        }
        return secrets;
    }

    /** Landlock cannot hide a file in a folder that it shows, so a folder with a secret in it is shown entry by entry. */
    private static void allowAround(Set<Path> secrets, Path path, Ruleset rules) throws IOException {
        if (secrets.contains(path)) {
            return;
        }
        Set<Path> inside =
                secrets.stream().filter(secret -> secret.startsWith(path)).collect(Collectors.toSet());
        if (inside.isEmpty()) {
            rules.allowReading(path);
            return;
        }
        // Interpreters list a folder to find the modules in it.
        if (!path.startsWith(SETTINGS)) {
            rules.allowListing(path);
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(path, entry -> !Files.isSymbolicLink(entry))) {
            for (Path entry : entries) {
                allowAround(inside, entry, rules);
            }
        }
    }

    private static Set<Path> realPathsOf(List<Path> paths) throws IOException {
        Set<Path> real = new HashSet<>();
        for (Path path : paths) {
            real.add(path.toRealPath());
        }
        return real;
    }
}
