package battleship.suite.testcase;

import battleship.game.exercise.ExerciseFile;
import battleship.io.error.UserException;
import battleship.io.file.FileNames;
import battleship.io.file.NaturalOrder;
import battleship.io.message.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Walks a folder for inputs, in natural order. A subfolder that cannot be read becomes a case that fails, not a gap.
 *
 * <p>In a folder without subfolders no test file is examined here: that is done in parallel, when it is opened.
 */
final class TestCaseFinder {

    private final List<InputFile> cases = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<Path> ancestors = new HashSet<>();
    private final List<Folder> handouts = new ArrayList<>();

    /** An input sorts by its stem, so that "a.in" comes before "a-1.in". */
    private record Entry(String name, boolean isInput, String key) implements Comparable<Entry> {

        Entry(String name, boolean isInput) {
            this(name, isInput, NaturalOrder.key(isInput ? FileNames.stem(name) : name));
        }

        @Override
        public int compareTo(Entry other) {
            int order = key.compareTo(other.key);
            return order != 0 ? order : name.compareTo(other.name);
        }

        boolean sharesStemWith(Entry other) {
            return other.isInput
                    && key.equals(other.key)
                    && FileNames.stem(name).equals(FileNames.stem(other.name));
        }
    }

    TestCaseFinder(Folder root) throws IOException {
        visit(root);
        // Handouts that are all there is, as in a student's folder or zip file, are what the user means.
        if (cases.isEmpty()) {
            for (Folder handout : List.copyOf(handouts)) {
                visit(ExerciseFinder.withItsOwn(handout));
            }
        }
    }

    List<InputFile> cases() {
        return cases;
    }

    List<String> warnings() {
        return warnings;
    }

    private void visit(Folder folder) throws IOException {
        Path real = folder.path().toRealPath();
        if (ancestors.contains(real)) {
            warnings.add(folder.shown() + ": warning: skipped a symbolic link that loops back to a folder above it");
            return;
        }
        List<Entry> entries = list(folder, withoutCasesIn(folder, real));
        ancestors.add(real);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.isInput()) {
                boolean sharesStem = (i > 0 && entry.sharesStemWith(entries.get(i - 1)))
                        || (i + 1 < entries.size() && entry.sharesStemWith(entries.get(i + 1)));
                cases.add(new InputFile(folder, entry.name(), sharesStem, null));
                continue;
            }
            Folder child = folder.child(entry.name());
            if (HandoutMark.isIn(child.path())) {
                handouts.add(child);
                continue;
            }
            try {
                visit(ExerciseFinder.withItsOwn(child));
            } catch (UserException refusal) {
                throw refusal;
            } catch (IOException unreadable) {
                cases.add(new InputFile(folder, entry.name(), false, Messages.reason(unreadable)));
            }
        }
        ancestors.remove(real);
    }

    /** A Kattis package has inputs that are for its validators, or to hand out, and no test of a program. */
    private static Predicate<String> withoutCasesIn(Folder folder, Path real) {
        if (real.endsWith("data")) {
            return name -> name.startsWith("invalid_") || name.equals("valid_output");
        }
        boolean isPackage = TestSuite.isKattisPackage(folder.path());
        return name -> isPackage && !name.equals("data");
    }

    private List<Entry> list(Folder folder, Predicate<String> passedOver) throws IOException {
        List<Entry> entries = new ArrayList<>();
        List<String> inputs = new ArrayList<>();
        UnpairedFiles unpaired = new UnpairedFiles(folder);
        boolean leaf = hasNoSubfolders(folder);
        for (String name : folder.names()) {
            if (FileNames.isClutter(name) || passedOver.test(name)) {
                continue;
            }
            boolean isInput = FileNames.isInput(name);
            boolean isTestFile = isInput || FileNames.isExpected(name);
            if (isTestFile ? !leaf && folder.file(name).isDirectory() : isFolder(folder, name)) {
                entries.add(new Entry(name, false));
            } else if (isInput) {
                inputs.add(name);
            } else if (!isTestFile && ExerciseFinder.isMisnamed(folder, name)) {
                warnings.add(folder.shown() + name + ": warning: it is not read; name it " + ExerciseFile.NAME
                        + " if it sets the exercise");
            } else {
                unpaired.add(name);
            }
        }
        inputs.addAll(unpaired.takeInputs());
        warnings.addAll(unpaired.warnings(inputs));
        inputs.forEach(name -> entries.add(new Entry(name, true)));
        entries.sort(null);
        return entries;
    }

    /** A folder has two links and one more for each subfolder. File systems that do not count so never say two. */
    private static boolean hasNoSubfolders(Folder folder) throws IOException {
        return folder.path().getFileSystem().supportedFileAttributeViews().contains("unix")
                && Files.getAttribute(folder.path(), "unix:nlink").equals(2);
    }

    private boolean isFolder(Folder folder, String name) {
        try {
            return Files.readAttributes(folder.path().resolve(name), BasicFileAttributes.class)
                    .isDirectory();
        } catch (IOException | InvalidPathException e) {
            warnings.add(folder.shown() + name + ": warning: skipped: " + folder.whyNoFile(name));
            return false;
        }
    }
}
