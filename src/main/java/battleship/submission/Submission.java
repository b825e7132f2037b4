package battleship.submission;

import battleship.io.UserException;
import battleship.io.Zip;
import battleship.testcase.FileNames;
import battleship.testcase.NaturalOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One student's file, folder or zip. */
public record Submission(String name, Path path) {

    /** What teachers keep beside the submissions. Any other file is a student's, and gets a row even if it is no program. */
    private static final Pattern PAPERWORK =
            Pattern.compile("(?i)readme(\\..*)?|thumbs\\.db|desktop\\.ini|.*\\.(md|csv|json|xml|html|xlsx)");

    public static Submission at(Path path) {
        String fileName = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        return new Submission(Files.isDirectory(path) ? fileName : FileNames.stem(fileName), path);
    }

    /** The submissions in a folder or a zip, in natural order. Two that would share a name keep their extensions, and if need be get a number. */
    public static List<Submission> allIn(Path named, Consumer<String> warnings) throws IOException {
        List<Submission> found = new ArrayList<>();
        for (Path entry : entries(named)) {
            if (!Files.isDirectory(entry)
                    && PAPERWORK.matcher(String.valueOf(entry.getFileName())).matches()) {
                warnings.accept(named + ": warning: skipped " + entry.getFileName() + ", which is no submission");
            } else {
                found.add(at(entry));
            }
        }
        if (found.isEmpty()) {
            throw new UserException(named + ": no submissions found; looked for one file or folder for each student");
        }
        Map<String, Long> namesakes =
                found.stream().collect(Collectors.groupingBy(one -> folded(one.name), Collectors.counting()));
        Set<String> taken = new HashSet<>();
        List<Submission> distinct = new ArrayList<>();
        for (Submission one : found) {
            String wanted = namesakes.getOrDefault(folded(one.name), 0L) > 1
                    ? String.valueOf(one.path.getFileName())
                    : one.name;
            String name = wanted;
            for (int copy = 2; !taken.add(folded(name)); copy++) {
                name = wanted + " (" + copy + ")";
            }
            distinct.add(new Submission(name, one.path));
        }
        distinct.sort(Comparator.comparing(Submission::name, NaturalOrder.OF_NAMES));
        return distinct;
    }

    /** A name becomes a feedback page's, and on many file systems letter case does not tell two files apart. */
    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static List<Path> entries(Path named) throws IOException {
        if (!Zip.isZip(named)) {
            return list(named);
        }
        // Zipping a folder puts that folder on top.
        List<Path> top = list(Zip.unpack(named));
        return top.size() == 1 && Files.isDirectory(top.get(0)) ? list(top.get(0)) : top;
    }

    private static List<Path> list(Path folder) throws UserException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !FileNames.isClutter(String.valueOf(entry.getFileName())))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Files.isRegularFile(folder)
                    ? new UserException(folder + ": expected a folder of submissions; for one program, use --program")
                    : UserException.cannotRead(folder, e);
        }
    }
}
