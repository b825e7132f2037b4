package battleship.support;

import battleship.program.build.BuildPlan;
import battleship.program.build.SourceFiles;
import battleship.program.language.ProgrammingLanguage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Programs for tests that move or schedule them, and never build them. */
public final class Sources {
    private Sources() {}

    public static SourceFiles of(String name, Path folder, List<String> files) {
        BuildPlan plan = new BuildPlan(
                ProgrammingLanguage.EXECUTABLE, "main", 0, "", List.of(files), List.of(), Map.of(), Map.of());
        return new SourceFiles(name, "class/" + name, folder, files, plan);
    }
}
