package battleship.build;

import java.nio.file.Path;
import java.util.List;

/**
 * A program's files, in a folder of its own where it can be built.
 *
 * @param files relative to the folder
 */
public record SourceFiles(String name, String origin, Path folder, List<String> files, BuildPlan plan)
        implements ProgramSource {}
