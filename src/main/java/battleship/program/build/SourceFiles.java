package battleship.program.build;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program's files, in a folder of its own where it can be built.
 *
 * @param files relative to the folder
 */
public record SourceFiles(String name, String origin, Path folder, List<String> files, BuildPlan plan)
        implements ProgramSource {
    /** A file's name before a line's number. */
    private static final Pattern PLACE = Pattern.compile("(?U)(?<![\\w$])[\\w$]++\\.\\w++(?=:\\d)");

    /** A message of its tools with the student's own names for the files, and not those of our copies. */
    public String asHandedIn(String message) {
        String plain = message.replace(folder + File.separator, "");
        return plan.renamed().isEmpty()
                ? plain
                : PLACE.matcher(plain)
                        .replaceAll(file ->
                                Matcher.quoteReplacement(plan.renamed().getOrDefault(file.group(), file.group())));
    }

    /** One of its files, under the name that the student gave it. */
    public Path handedIn(String file) {
        String name = String.valueOf(Path.of(file).getFileName());
        return Path.of(file).resolveSibling(plan.renamed().getOrDefault(name, name));
    }

    /** The file in which it may ask for libraries, which are never installed. Of several, the nearest above the entry. */
    Optional<String> manifest() {
        return manifests().max(Comparator.comparing(this::isAboveEntry).thenComparingInt(String::length));
    }

    List<String> manifestsAboveEntry() {
        return manifests().filter(this::isAboveEntry).toList();
    }

    private Stream<String> manifests() {
        return files.stream()
                .filter(file -> plan.language().manifests().stream().anyMatch(Path.of(file)::endsWith));
    }

    private boolean isAboveEntry(String file) {
        return folder.resolve(plan.entry()).startsWith(folder.resolve(Placeholders.folderOf(file)));
    }
}
