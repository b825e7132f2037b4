package battleship.suite.problem;

import battleship.io.error.UserException;
import battleship.suite.problem.jutge.JutgeHandler;
import battleship.suite.problem.jutge.JutgeProblem;
import battleship.suite.problem.kattis.KattisPackage;
import battleship.suite.problem.kattis.ProblemFile;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.PackagedCase;
import battleship.suite.problem.model.ProblemPackage;
import battleship.suite.problem.model.Refusals;
import battleship.suite.testcase.Folder;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the package that each case of a suite belongs to, which may lie above the folder that the user named. */
final class PackageFinder {
    /** A package, and where it has a folder of the suite. */
    private record Home(ProblemPackage owner, PackagePath folder) {}

    private final TestSuite suite;
    private final List<Path> suiteRoots;
    private final Refusals refusals;
    private final LooseFiles loose;
    private final Map<Path, ProblemPackage> byRoot = new HashMap<>();

    PackageFinder(TestSuite suite, Refusals refusals) {
        this.suite = suite;
        this.suiteRoots = suite.root().absoluteForms();
        this.refusals = refusals;
        this.loose = new LooseFiles(refusals);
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
        List<PackagePath> folders = forms.stream()
                .distinct()
                .map(form -> new PackagePath(
                        form, form.equals(forms.get(0)) ? Path.of(input.folder().shown()) : form))
                .toList();
        Optional<Home> home = declaredHomeOf(input, folders);
        for (PackagePath folder : folders) {
            for (PackagePath above : downTo(folder)) {
                if (loose.inspect(above, input.isJutges()) && home.isEmpty()) {
                    home = Optional.of(new Home(kattisAt(above), folder));
                }
            }
        }
        PackagePath own = folders.get(0);
        boolean hasOptions = input.isJutges() && JutgeProblem.hasOptionFiles(own);
        if (home.isEmpty() && hasOptions) {
            home = Optional.of(new Home(new JutgeProblem(own, refusals), own));
        } else if (hasOptions && home.orElseThrow().owner() instanceof KattisPackage) {
            refusals.refuse(new UserException(own + ": its .ops files cannot be read, as it lies in a Kattis package"));
        }
        for (Path above : upFrom(own.path().getParent())) {
            if (input.isJutges() && !own.has(JutgeHandler.NAME)) {
                loose.refuseHandlerAbove(own.at(above));
            }
            if (home.isEmpty()) {
                loose.refuseGroupFilesAbove(own.at(above));
            }
        }
        return home;
    }

    /** The folders whose files may be about this one: those of the suite, and of a Kattis layout around it. */
    private List<PackagePath> downTo(PackagePath folder) {
        List<PackagePath> folders = new ArrayList<>();
        for (Path above : upFrom(folder.path())) {
            if (suiteRoots.stream().anyMatch(above::startsWith) || isInLayout(folder.path(), above)) {
                folders.add(0, folder.at(above));
            }
        }
        return folders;
    }

    private static boolean isInLayout(Path folder, Path above) {
        for (Path group = folder; group != null; group = group.getParent()) {
            if (group.endsWith("data/secret") || group.endsWith("data/sample")) {
                return above.startsWith(group.resolve("../..").normalize());
            }
        }
        return false;
    }

    private Optional<Home> declaredHomeOf(InputFile input, List<PackagePath> folders) throws UserException {
        for (PackagePath folder : folders) {
            if (folder.has(JutgeHandler.NAME) || (input.isJutges() && folder.has(JutgeProblem.SCORES))) {
                return Optional.of(new Home(new JutgeProblem(folder, refusals), folder));
            }
            for (Path above : upFrom(folder.path())) {
                if (Files.isRegularFile(above.resolve(ProblemFile.NAME))) {
                    return Optional.of(new Home(kattisAt(folder.at(above)), folder));
                }
            }
        }
        return Optional.empty();
    }

    /** The folder and those above it. What lies around an unpacked archive is none of the user's. */
    private List<Path> upFrom(@Nullable Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .takeWhile(above -> suite.kind() != TestSuite.Kind.ARCHIVE
                        || above.startsWith(suite.root().path()))
                .toList();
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
