package battleship.problem;

import battleship.io.UserException;
import battleship.testcase.Folder;
import battleship.testcase.InputFile;
import battleship.testcase.TestSuite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the package that each case of a suite belongs to, which may lie above the folder that the user named. */
final class PackageFinder {
    /** A package, and where it has a folder of the suite. */
    private record Home(ProblemPackage owner, PackagePath folder) {}

    private final TestSuite suite;
    private final Refusals refusals;
    private final Map<Path, ProblemPackage> byRoot = new HashMap<>();

    PackageFinder(TestSuite suite, Refusals refusals) {
        this.suite = suite;
        this.refusals = refusals;
    }

    Map<ProblemPackage, List<PackagedCase>> casesByPackage() throws UserException {
        Map<ProblemPackage, List<PackagedCase>> cases = new LinkedHashMap<>();
        Map<Folder, Optional<Home>> homes = new HashMap<>();
        for (InputFile input : suite.cases()) {
            Optional<Home> home = homes.get(input.folder());
            if (home == null) {
                home = homeOf(input);
                homes.put(input.folder(), home);
            }
            home.ifPresent(found -> cases.computeIfAbsent(found.owner(), first -> new ArrayList<>())
                    .add(new PackagedCase(input, found.folder())));
        }
        return cases;
    }

    private Optional<Home> homeOf(InputFile input) throws UserException {
        List<Path> forms = input.folder().absoluteForms();
        for (Path form : forms) {
            PackagePath folder = new PackagePath(
                    form, form.equals(forms.get(0)) ? Path.of(input.folder().shown()) : form);
            if (folder.has(JutgeHandler.NAME) || (input.isJutges() && folder.has(JutgeProblem.SCORES))) {
                return Optional.of(new Home(new JutgeProblem(folder, refusals), folder));
            }
            for (Path above = form; above != null && mayHoldPackage(above); above = above.getParent()) {
                if (Files.isRegularFile(above.resolve(ProblemFile.NAME))) {
                    return Optional.of(new Home(kattisAt(folder.at(above)), folder));
                }
            }
        }
        return Optional.empty();
    }

    /** What lies around an unpacked archive is none of the user's. */
    private boolean mayHoldPackage(Path folder) {
        return suite.kind() != TestSuite.Kind.ARCHIVE
                || folder.startsWith(suite.root().path());
    }

    private ProblemPackage kattisAt(PackagePath root) throws UserException {
        ProblemPackage known = byRoot.get(root.path());
        if (known == null) {
            known = new KattisPackage(root, refusals);
            byRoot.put(root.path(), known);
        }
        return known;
    }
}
