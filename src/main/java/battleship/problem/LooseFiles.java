package battleship.problem;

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

    /** Warns of the folder's misnamed files, and says whether it has any of a Kattis package's settings. */
    boolean inspect(PackagePath folder, boolean isJutges) {
        return inspected.computeIfAbsent(folder.path(), first -> {
            // Jutge.org has a problem.yml of its own.
            (isJutges ? OF_JUTGE : OF_KATTIS).forEach(name -> warnIfMisnamed(folder, name));
            return SIGNS.stream().anyMatch(folder::has);
        });
    }

    void warnOfHandlerAbove(PackagePath folder) {
        if (folder.has(JutgeHandler.NAME)) {
            refusals.warn(folder.resolve(JutgeHandler.NAME)
                    + ": warning: it counts only for the cases beside it, and not for those in the folders below");
        }
    }

    /** Far from the cases, such a name may be a coincidence, so the file is not obeyed. */
    void warnOfGroupFilesAbove(PackagePath folder) {
        Stream.of(GroupFiles.LEGACY, GroupFiles.CURRENT)
                .filter(folder::has)
                .forEach(
                        name -> refusals.warn(
                                folder.resolve(name)
                                        + ": warning: not read, as it lies above what you named; for its settings to count, grade its folder"));
    }

    private void warnIfMisnamed(PackagePath folder, String name) {
        String otherExtension = name.endsWith(".yml") ? name.replace(".yml", ".yaml") : name.replace(".yaml", ".yml");
        String capitals = name.toUpperCase(Locale.ROOT);
        for (String wrong : List.of(otherExtension, name + ".txt", capitals, capitals.charAt(0) + name.substring(1))) {
            if (folder.has(wrong) && !folder.has(name)) {
                refusals.warn(
                        folder.resolve(wrong) + ": warning: not read; for its settings to count, name it " + name);
            }
        }
    }
}
