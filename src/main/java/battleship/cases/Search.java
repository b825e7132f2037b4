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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Walks a folder for inputs, in natural order. What cannot be read becomes a case that fails, not a gap. */
final class Search {

    private final List<Case> cases = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Path> links = new ArrayList<>();
    private final Set<Path> ancestors = new HashSet<>();

    /** One folder's inputs and subfolders. */
    private record Listing(List<String> names, Map<String, Path> subfolders, Map<String, String> obstacles) {

        int stemLength(String name) {
            return subfolders.containsKey(name) ? name.length() : FileNames.stemLength(name);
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
        Listing listing = list(folder, real);
        ancestors.add(real);
        List<String> names = listing.names();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            Path subfolder = listing.subfolders().get(name);
            if (subfolder == null) {
                boolean sharesStem = sameStem(listing, i - 1, i) || sameStem(listing, i, i + 1);
                cases.add(new Case(folder, name, sharesStem, listing.obstacles().get(name)));
                continue;
            }
            try {
                visit(folder.child(subfolder, name));
            } catch (IOException unreadable) {
                cases.add(new Case(folder, name, false, Words.reason(unreadable)));
            }
        }
        ancestors.remove(real);
    }

    private Listing list(Folder folder, Path real) throws IOException {
        Listing listing = new Listing(new ArrayList<>(), new HashMap<>(), new HashMap<>());
        boolean kattisData = real.endsWith("data");
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder.path())) {
            for (Path entry : entries) {
                String name = String.valueOf(entry.getFileName());
                boolean meantToBeInvalid = kattisData && name.startsWith("invalid_");
                if (!FileNames.isClutter(name) && !FileNames.isExpected(name) && !meantToBeInvalid) {
                    examine(folder, entry, name, listing);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        listing.names().sort((a, b) -> NaturalOrder.compare(a, listing.stemLength(a), b, listing.stemLength(b)));
        return listing;
    }

    private void examine(Folder folder, Path entry, String name, Listing listing) {
        boolean input = FileNames.isInput(name);
        try {
            BasicFileAttributes file = Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS);
            if (file.isSymbolicLink()) {
                file = Files.readAttributes(entry, BasicFileAttributes.class);
                if (input) {
                    links.add(entry);
                }
            }
            if (file.isDirectory()) {
                listing.subfolders().put(name, entry);
            } else if (!input) {
                return;
            } else if (!file.isRegularFile()) {
                listing.obstacles().put(name, "it is not a regular file");
            } else if (name.indexOf('\uFFFD') >= 0) {
                listing.obstacles().put(name, "its name is not valid in this locale; use UTF-8 for both");
            }
        } catch (IOException unreadable) {
            String reason = Files.isSymbolicLink(entry)
                    ? "it is a symbolic link that loops or leads nowhere"
                    : Words.reason(unreadable);
            if (!input) {
                warnings.add(folder.shown() + name + ": warning: skipped: " + reason);
                return;
            }
            listing.obstacles().put(name, reason);
        }
        listing.names().add(name);
    }

    private static boolean sameStem(Listing listing, int first, int second) {
        if (first < 0 || second >= listing.names().size()) {
            return false;
        }
        String a = listing.names().get(first);
        String b = listing.names().get(second);
        int length = FileNames.stemLength(a);
        return length == FileNames.stemLength(b)
                && a.regionMatches(0, b, 0, length)
                && !listing.subfolders().containsKey(a)
                && !listing.subfolders().containsKey(b);
    }
}
