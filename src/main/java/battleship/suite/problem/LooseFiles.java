package battleship.suite.problem;

import battleship.io.error.UserException;
import battleship.suite.problem.jutge.JutgeHandler;
import battleship.suite.problem.jutge.JutgeProblem;
import battleship.suite.problem.kattis.GroupFiles;
import battleship.suite.problem.kattis.KattisLimits;
import battleship.suite.problem.kattis.ProblemFile;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.Refusals;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Notices a package's files where they would be passed over: under a wrong name, or without a {@code problem.yaml}. */
final class LooseFiles {
    private static final List<String> OF_KATTIS = List.of(ProblemFile.NAME, GroupFiles.LEGACY, GroupFiles.CURRENT);
    private static final List<String> OF_JUTGE = List.of(JutgeHandler.NAME, JutgeProblem.SCORES);
    private static final List<String> SIGNS = Stream.concat(
                    Stream.of(GroupFiles.LEGACY, GroupFiles.CURRENT, "output_validator", "output_validators"),
                    KattisLimits.TIME_FILES.stream())
            .toList();

    private final Refusals refusals;
    private final Map<Path, Boolean> inspected = new HashMap<>();

    LooseFiles(Refusals refusals) {
        this.refusals = refusals;
    }

    /** Refuses the folder's misnamed files, and says whether it has any of a Kattis package's settings. */
    boolean inspect(PackagePath folder, boolean isJutges) throws UserException {
        Boolean hasSettings = inspected.get(folder.path());
        if (hasSettings == null) {
            // Jutge.org has a problem.yml of its own.
            for (String name : isJutges ? OF_JUTGE : OF_KATTIS) {
                refuseIfMisnamed(folder, name);
            }
            hasSettings = SIGNS.stream().anyMatch(folder::has);
            inspected.put(folder.path(), hasSettings);
        }
        return hasSettings;
    }

    void refuseHandlerAbove(PackagePath folder) throws UserException {
        if (folder.has(JutgeHandler.NAME)) {
            refusals.refuse(new UserException(folder.resolve(JutgeHandler.NAME)
                    + ": it counts only for the cases beside it; put a copy in each folder of cases"));
        }
    }

    /** Far from the cases, such a name may be a coincidence, so the file is neither obeyed nor passed over. */
    void refuseGroupFilesAbove(PackagePath folder) throws UserException {
        for (String name : List.of(GroupFiles.LEGACY, GroupFiles.CURRENT)) {
            if (folder.has(name)) {
                refusals.refuse(new UserException(folder.resolve(name)
                        + ": it lies above what you named; for its settings to count, grade its folder"));
            }
        }
    }

    private void refuseIfMisnamed(PackagePath folder, String name) throws UserException {
        String otherExtension = name.endsWith(".yml") ? name.replace(".yml", ".yaml") : name.replace(".yaml", ".yml");
        String capitals = name.toUpperCase(Locale.ROOT);
        for (String wrong : List.of(otherExtension, name + ".txt", capitals, capitals.charAt(0) + name.substring(1))) {
            if (folder.has(wrong) && !folder.has(name)) {
                refusals.refuse(
                        new UserException(folder.resolve(wrong) + ": for its settings to count, name it " + name));
            }
        }
    }
}
