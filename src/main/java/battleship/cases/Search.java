package battleship.cases;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import battleship.text.Words;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a folder for inputs, in natural order. What cannot be read becomes a case that fails, not a gap. */
final class Search {

    private final List<Case> cases = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Path> links = new ArrayList<>();
    private final Set<Path> ancestors = new HashSet<>();

    /** An input, or with a path a folder to go into. */
    private record Entry(
            String name,
            int stemLength,
            @Nullable Path subfolder,
            @Nullable String obstacle) {

        static Entry input(String name, @Nullable String obstacle) {
            return new Entry(name, FileNames.stemLength(name), null, obstacle);
        }

        boolean sharesStemWith(Entry other) {
            return other.subfolder == null
                    && stemLength == other.stemLength
                    && name.regionMatches(0, other.name, 0, stemLength);
        }
    }

    Search(Folder root) throws IOException {
        visit(root);
    }

    List<Case> cases() {
        return cases;
    }

    List<String> warnings() {
        return warnings;
    }

    /** The inputs that are symbolic links, and so may really go by any name. */
    List<Path> links() {
        return links;
    }

    private void visit(Folder folder) throws IOException {
        Path real = folder.path().toRealPath();
        if (ancestors.contains(real)) {
            warnings.add(folder.shown() + ": warning: skipped a symbolic link that loops back to a folder above it");
            return;
        }
        List<Entry> entries = list(folder, real);
        ancestors.add(real);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.subfolder() == null) {
                boolean sharesStem = (i > 0 && entry.sharesStemWith(entries.get(i - 1)))
                        || (i + 1 < entries.size() && entry.sharesStemWith(entries.get(i + 1)));
                cases.add(new Case(folder, entry.name(), sharesStem, entry.obstacle()));
                continue;
            }
            try {
                visit(folder.child(entry.subfolder(), entry.name()));
            } catch (IOException unreadable) {
                cases.add(new Case(folder, entry.name(), false, Words.reason(unreadable)));
            }
        }
        ancestors.remove(real);
    }

    private List<Entry> list(Folder folder, Path real) throws IOException {
        List<Entry> entries = new ArrayList<>();
        boolean kattisData = real.endsWith("data");
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder.path())) {
            for (Path path : paths) {
                String name = String.valueOf(path.getFileName());
                boolean meantToBeInvalid = kattisData && name.startsWith("invalid_");
                if (!FileNames.isClutter(name) && !FileNames.isExpected(name) && !meantToBeInvalid) {
                    examine(folder, path, name).ifPresent(entries::add);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        entries.sort((a, b) -> NaturalOrder.compare(a.name(), a.stemLength(), b.name(), b.stemLength()));
        return entries;
    }

    private Optional<Entry> examine(Folder folder, Path path, String name) {
        boolean input = FileNames.isInput(name);
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            if (file.isSymbolicLink()) {
                file = Files.readAttributes(path, BasicFileAttributes.class);
                if (input) {
                    links.add(path);
                }
            }
            if (file.isDirectory()) {
                return Optional.of(new Entry(name, name.length(), path, null));
            }
            return input ? Optional.of(Entry.input(name, obstacleIn(file, name))) : Optional.empty();
        } catch (IOException unreadable) {
            String reason = Files.isSymbolicLink(path)
                    ? "it is a symbolic link that loops or leads nowhere"
                    : Words.reason(unreadable);
            if (input) {
                return Optional.of(Entry.input(name, reason));
            }
            warnings.add(folder.shown() + name + ": warning: skipped: " + reason);
            return Optional.empty();
        }
    }

    private static @Nullable String obstacleIn(BasicFileAttributes file, String name) {
        if (!file.isRegularFile()) {
            return "it is not a regular file";
        }
        return name.indexOf('\uFFFD') >= 0 ? "its name is not valid in this locale; use UTF-8 for both" : null;
    }
}
