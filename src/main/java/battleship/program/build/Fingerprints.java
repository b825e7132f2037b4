package battleship.program.build;

import battleship.program.cache.CacheKey;
import battleship.program.process.Environment;
import battleship.program.process.Executables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Digests of all that decides what a program does: its files, how it is built, and the software that is installed around
 * it. Safe for several threads.
 */
public final class Fingerprints {
    private static final int ALL_LEVELS = Integer.MAX_VALUE;

    /** Only a package manager writes here, and whatever it installs or removes shows within the first levels. */
    private static final List<Path> SYSTEM =
            Stream.of("/usr", "/bin", "/sbin", "/lib", "/lib64").map(Path::of).toList();

    private static final int SYSTEM_LEVELS = 4;

    private static final Path LOCAL = Path.of("/usr/local");

    /** Where Python and Node.js look for a user's own libraries. */
    private static final List<String> IN_HOME = List.of(".local/lib", ".node_modules", ".node_libraries");

    private final FileTrees trees;
    private final Map<Path, String> installed = new HashMap<>();

    /** Takes the files that programs cannot read, and those that the grading writes. */
    public Fingerprints(Collection<Path> leftOut) throws IOException {
        Set<Path> real = new HashSet<>();
        for (Path path : leftOut) {
            real.add(path.toFile().getCanonicalFile().toPath());
        }
        this.trees = new FileTrees(real);
    }

    /** Not the student's name, so that equal submissions share their results. */
    String of(SourceFiles source, List<Path> tools) throws IOException {
        CacheKey key = surroundings().text(source.plan());
        for (String file : source.files()) {
            key.text(file).content(source.folder().resolve(file));
        }
        for (Path tool : tools) {
            key.installed(tool);
            for (Path folder : Executables.installation(tool)) {
                key.text(installedAt(folder));
            }
        }
        return key.hex();
    }

    /** Its words, and everything that a sandbox shows it. */
    String of(ShellCommand command) throws IOException {
        CacheKey key = surroundings();
        command.processSpec().command().forEach(key::text);
        for (Path shown : command.readable()) {
            key.text(command.isOwn(shown) ? trees.byContent(shown) : installedAt(shown));
        }
        return key.hex();
    }

    private CacheKey surroundings() throws IOException {
        Map<String, String> variables = Environment.passedOn();
        CacheKey key = new CacheKey().text(variables);
        Path home = Path.of(variables.getOrDefault("HOME", System.getProperty("user.home")));
        for (Path folder : Stream.of(
                        SYSTEM.stream(),
                        Stream.of(LOCAL),
                        IN_HOME.stream().map(home::resolve),
                        SearchPaths.in(variables, ".*PATH|PYTHONHOME|PYTHONUSERBASE").stream())
                .flatMap(folders -> folders)
                .toList()) {
            key.text(installedAt(folder));
        }
        return key;
    }

    private synchronized String installedAt(Path path) throws IOException {
        Path real = Files.exists(path) ? path.toRealPath() : path;
        String digest = installed.get(real);
        if (digest == null) {
            digest = trees.byDate(
                    real,
                    SYSTEM.contains(real)
                            ? SYSTEM_LEVELS
                            : isSystems(real) || Executables.isShared(real) ? 1 : ALL_LEVELS);
            installed.put(real, digest);
        }
        return digest;
    }

    private static boolean isSystems(Path path) {
        return SYSTEM.stream().anyMatch(path::startsWith) && !path.startsWith(LOCAL);
    }
}
