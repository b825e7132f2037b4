package battleship.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The cases under one path that the user named: a folder, a zip or a single file.
 *
 * @param root the folder that the cases' names are relative to
 */
public record Suite(Path named, Kind kind, Folder root, List<Case> cases, List<String> warnings) {

    public enum Kind {
        FILE,
        FOLDER,
        ZIP
    }

    /** Finds the cases, of which there must be at least one. */
    public static Suite at(Path path) throws Refusal {
        Suite suite;
        try {
            if (Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
                suite = search(path, Kind.FOLDER, path);
            } else if (Zip.isZip(path)) {
                suite = search(path, Kind.ZIP, Zip.unpack(path));
            } else {
                suite = single(path);
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException unreadable) {
            throw Refusal.cannotRead(path, unreadable);
        }
        if (suite.cases().isEmpty()) {
            throw new Refusal(path + ": no cases found; looked for " + FileNames.INPUTS_LOOKED_FOR
                    + " here and in every folder below");
        }
        return suite;
    }

    public static List<Suite> allAt(List<Path> paths, Consumer<String> warnings) throws Refusal {
        List<Suite> suites = new ArrayList<>();
        for (Path path : paths) {
            Suite suite = at(path);
            suite.warnings().forEach(warnings);
            suites.add(suite);
        }
        return suites;
    }

    private static Suite search(Path named, Kind kind, Path folder) throws IOException {
        Folder root = new Folder(folder, "", Folder.asPrefix(named));
        Search search = new Search(root);
        return new Suite(named, kind, root, search.cases(), search.warnings());
    }

    private static Suite single(Path file) {
        Path parent = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        Folder folder = new Folder(parent, "", Folder.asPrefix(parent));
        Case only = new Case(folder, String.valueOf(file.getFileName()), false, null);
        return new Suite(file, Kind.FILE, folder, List.of(only), List.of());
    }
}
