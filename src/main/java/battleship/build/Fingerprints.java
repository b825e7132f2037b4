package battleship.build;

import battleship.cache.CacheKey;
import battleship.language.ShellWords;
import battleship.sandbox.Environment;
import battleship.sandbox.Executables;
import battleship.testcase.FileNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Digests of all that decides what a program does: its files, how it is built, its tools and its surroundings. */
final class Fingerprints {

    /** What a command's file may load from its own folder, beside files of its own kind. */
    private static final Pattern MODULE = Pattern.compile(".*\\.(py|[cm]?js|class|jar|so|sh)");

    private Fingerprints() {}

    /** Not the student's name, so that equal submissions share their results. */
    static String of(SourceFiles source, List<Path> tools) throws IOException {
        BuildPlan plan = source.plan();
        CacheKey key = surroundings().text(plan);
        for (String file : source.files()) {
            key.text(file).content(source.folder().resolve(file));
        }
        for (Path tool : tools) {
            key.installed(tool);
        }
        return key.hex();
    }

    /** Its words, the programs and files that they name, and the modules beside those files. */
    static String of(ShellCommand command) throws IOException {
        CacheKey key = surroundings();
        for (ShellCommand.Word word : command.typed()) {
            Path file = word.file();
            key.text(word.text());
            // A quoted word may be a whole command, as after sh -c.
            for (String part : ShellWords.unquoted(word.text()).split("[\\s;&|<>()'\"=]+", -1)) {
                if (file == null
                        && part.startsWith("/")
                        && new File(part).isFile()
                        && !Executables.isInstalled(Path.of(part))) {
                    addFiles(key, Path.of(part));
                }
            }
            if (file == null || Executables.isInstalled(file)) {
                Optional<Path> tool = Optional.ofNullable(file)
                        .or(() -> new ToolFinder().find(List.of(ShellWords.unquoted(word.text()))));
                for (Path installed : tool.stream().toList()) {
                    key.installed(installed);
                }
            } else {
                addFiles(key, file);
            }
        }
        return key.hex();
    }

    private static void addFiles(CacheKey key, Path named) throws IOException {
        boolean whole = Files.isDirectory(named);
        Path folder = whole
                ? named.toRealPath()
                : Objects.requireNonNull(named.toRealPath().getParent());
        String kind = FileNames.extension(String.valueOf(named.getFileName()));
        if (!whole) {
            key.content(named);
        }
        for (Path file : filesIn(folder, whole || !Executables.isShared(folder) ? Integer.MAX_VALUE : 1)) {
            if (whole
                    || MODULE.matcher(file.toString()).matches()
                    || (!kind.isEmpty() && file.toString().endsWith(kind))) {
                key.text(folder.relativize(file)).content(file);
            }
        }
    }

    private static List<Path> filesIn(Path folder, int depth) {
        File[] entries = folder.toFile().listFiles(entry -> !entry.isHidden() && entry.canRead());
        return Stream.of(entries == null ? new File[0] : entries)
                .sorted()
                .map(File::toPath)
                .flatMap(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && depth > 1
                        ? filesIn(entry, depth - 1).stream()
                        : Stream.of(entry).filter(Files::isRegularFile))
                .toList();
    }

    private static CacheKey surroundings() {
        return new CacheKey().text(Environment.passedOn());
    }
}
