package battleship.suite.problem.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.error.UserException;
import battleship.io.file.FileNames;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.io.yaml.Yaml;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file or folder of a package.
 *
 * @param path absolute
 * @param shown the way to it in messages, which begins as the user typed it
 */
public record PackagePath(Path path, Path shown) {
    public PackagePath resolve(String name) {
        return new PackagePath(path.resolve(name), shown.resolve(name));
    }

    /** Another absolute path, shown by the way to it from this one. */
    public PackagePath at(Path other) {
        return new PackagePath(other, shown.resolve(path.relativize(other)).normalize());
    }

    /** Asks through {@code java.io}, which takes even a name that this locale cannot spell. */
    public boolean has(String name) {
        return new File(path.toFile(), name).exists();
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** What a folder holds, by name and without hidden files. Anything else holds nothing. */
    public List<PackagePath> entries() throws UserException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.sorted()
                    .map(this::at)
                    .filter(entry -> !FileNames.isClutter(entry.name()))
                    .toList();
        } catch (IOException e) {
            throw UserException.cannotRead(this, e);
        }
    }

    /** The regular files in a folder and in those below it. A link counts if it leads to such a file. */
    public List<PackagePath> filesBelow() throws UserException {
        List<PackagePath> files = new ArrayList<>();
        for (PackagePath entry : entries()) {
            if (Files.isRegularFile(entry.path())) {
                files.add(entry);
            } else if (!Files.isSymbolicLink(entry.path())) {
                files.addAll(entry.filesBelow());
            }
        }
        return files;
    }

    /** The documents of a YAML file, which need not exist. */
    public List<Setting> documents() throws UserException {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        if (!Files.isRegularFile(path)) {
            throw new UserException(this + ": cannot be read: it is not a regular file");
        }
        return Yaml.ofJudge(text(), toString());
    }

    /** The settings of all those documents. */
    public Settings settings() throws UserException {
        Settings settings = Settings.NONE;
        for (Setting document : documents()) {
            settings = document.settings().over(settings);
        }
        return settings;
    }

    /** The text of a file of settings. */
    public String text() throws UserException {
        return Yaml.textOf(path, toString());
    }

    /** The text of a program's file, as far as its ASCII goes. */
    public String source() throws UserException {
        try {
            return Files.readString(path, ISO_8859_1);
        } catch (IOException e) {
            throw UserException.cannotRead(this, e);
        }
    }

    @Override
    public String toString() {
        return shown.toString().isEmpty() ? "." : shown.toString();
    }
}
