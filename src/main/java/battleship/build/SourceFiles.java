package battleship.build;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A program's files, in a folder of its own where it can be built.
 *
 * @param files relative to the folder
 */
public record SourceFiles(String name, String origin, Path folder, List<String> files, BuildPlan plan)
        implements ProgramSource {

    /** The file in which it may ask for libraries, which are never installed. Of several, the nearest above the entry. */
    Optional<String> manifest() {
        Path entry = folder.resolve(plan.entry());
        return files.stream()
                .filter(file -> plan.language().manifests().stream().anyMatch(Path.of(file)::endsWith))
                .max(Comparator.comparing(
                                (String file) -> entry.startsWith(folder.resolve(Placeholders.folderOf(file))))
                        .thenComparingInt(String::length));
    }
}
