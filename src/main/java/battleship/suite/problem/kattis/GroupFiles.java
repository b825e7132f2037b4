package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.yaml.Settings;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.PackagedCase;
import battleship.suite.problem.model.Refusals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The settings of a Kattis package's test groups and cases. Each file is read once. */
public final class GroupFiles {
    public static final String LEGACY = "testdata.yaml";
    public static final String CURRENT = "test_group.yaml";

    private static final String OF_CASES = """
            output_validator_flags output_validator_args args full_feedback hint description
            input_validator_flags input_validator_args input_visualizer_args output_visualizer_args
            """;
    private static final Map<String, String> OF_GROUPS = Map.of(
            LEGACY, "on_reject grading grader_flags accept_score reject_score range",
            CURRENT, "max_score score_aggregation require_pass");

    private final PackagePath root;
    private final Refusals refusals;
    private final Map<Path, Settings> read = new HashMap<>();

    GroupFiles(PackagePath root, Refusals refusals) {
        this.root = root;
        this.refusals = refusals;
    }

    /** What the folder's own file says. */
    Settings of(PackagePath folder) throws UserException {
        Settings settings = read.get(folder.path());
        if (settings == null) {
            settings = Settings.NONE;
            for (String name : List.of(LEGACY, CURRENT)) {
                settings = refusals.read(folder.resolve(name), OF_CASES + OF_GROUPS.get(name))
                        .over(settings);
            }
            read.put(folder.path(), settings);
        }
        return settings;
    }

    /** Each setting as the nearest folder that has it says, from this one up. */
    Settings inheritedBy(PackagePath folder) throws UserException {
        Settings settings = Settings.NONE;
        for (PackagePath group : downTo(folder)) {
            settings = of(group).over(settings);
        }
        return settings;
    }

    Settings inheritedBy(PackagedCase testCase) throws UserException {
        Optional<PackagePath> own = testCase.companion(".yaml")
                .filter(file -> !Set.of(ProblemFile.NAME, LEGACY, CURRENT).contains(file.name()));
        return (own.isPresent() ? refusals.read(own.get(), OF_CASES) : Settings.NONE)
                .over(inheritedBy(testCase.folder()));
    }

    /** Every folder from the package's own to those of these cases. */
    List<PackagePath> foldersOf(List<PackagedCase> cases) {
        return cases.stream()
                .map(PackagedCase::folder)
                .distinct()
                .flatMap(folder -> downTo(folder).stream())
                .distinct()
                .toList();
    }

    private List<PackagePath> downTo(PackagePath folder) {
        List<PackagePath> folders = new ArrayList<>();
        for (Path above = folder.path(); above != null && above.startsWith(root.path()); above = above.getParent()) {
            folders.add(0, root.at(above));
        }
        return folders;
    }
}
