package battleship.program.submission;

import battleship.io.file.Quota;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The files that a program may open by a relative name. Each run gets a copy, so there is a limit to them. */
final class DataFiles {
    private static final long MOST_BYTES = 64 << 20;
    private static final int MOST_FILES = 1000;
    private static final long LARGEST_UNNAMED = 1 << 20;

    /** No program reads these, unless it says so by naming them. */
    private static final Pattern NO_DATA = Pattern.compile(
            "makefile|cmakelists\\.txt|readme.*|license.*|gradlew.*|mvnw.*|pom\\.xml"
                    + "|.*\\.(pdf|docx?|odt|pptx?|md|html|png|jpe?g|gif|class|jar|o|obj|exe|pdb|iml|gradle|zip|tar|t?gz)");

    private DataFiles() {}

    /**
     * Where each file lies for the program, and where in the submission. A program may have been run from its own folder or
     * any above it, so a file lies where each of those would have it.
     *
     * @param named the file names that the program's strings hold, in lower case
     */
    static Map<String, String> of(Path entry, Set<String> named, List<Path> others, Path folder) throws IOException {
        Predicate<Path> isNamed = file -> named.contains(SourceFile.lowerName(file));
        List<Path> namedFirst = others.stream()
                .sorted(Comparator.comparing((Path file) -> !isNamed.test(file))
                        .thenComparing(SourceFile.nearestTo(entry)))
                .toList();
        Quota quota = new Quota(MOST_BYTES, MOST_FILES);
        Map<String, String> data = new TreeMap<>();
        for (Path file : namedFirst) {
            long size = Files.size(folder.resolve(file));
            if (!isNamed.test(file)
                    && (size > LARGEST_UNNAMED
                            || NO_DATA.matcher(SourceFile.lowerName(file)).matches())) {
                continue;
            }
            for (int depth = 0; depth < file.getNameCount() && depth < entry.getNameCount(); depth++) {
                Path place = file.subpath(depth, file.getNameCount());
                if (data.keySet().stream()
                                .map(Path::of)
                                .noneMatch(taken -> taken.startsWith(place) || place.startsWith(taken))
                        && quota.take(size)) {
                    data.put(place.toString(), file.toString());
                }
                if (!file.getName(depth).equals(entry.getName(depth))) {
                    break;
                }
            }
        }
        return data;
    }
}
