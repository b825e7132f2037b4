package battleship.program.download;

import battleship.io.Shutdown;
import battleship.io.error.UserException;
import battleship.io.file.Archive;
import battleship.io.file.FileNames;
import battleship.io.file.NaturalOrder;
import battleship.io.message.Messages;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A class as it lies in a folder or an archive.
 *
 * @param submissions one for each student, in the natural order of their names
 */
public record Download(Platform platform, List<Submission> submissions) {
    private static final List<Layout> LAYOUTS = List.of(
            new MoodleLayout(),
            new BlackboardLayout(),
            new BrightspaceLayout(),
            new GradescopeLayout(),
            new CanvasLayout(),
            new ClassroomLayout());

    /** Zipping a folder puts it on top, and unpacking may add another. */
    private static final int MOST_WRAPPERS = 3;

    public static Download at(Path named, Consumer<String> warnings) throws IOException {
        if (!Archive.isArchive(named)) {
            return in(named, named, warnings);
        }
        Archive.Unpacked unpacked = Archive.unpackWithoutLinks(named);
        Map<Path, Path> links = standInsFor(unpacked.links());
        Download download = in(unpacked.root(), named, warnings);
        download.submissions.stream()
                .flatMap(submission -> submission.uploads().stream())
                .map(upload -> links.get(upload.path()))
                .filter(Objects::nonNull)
                .forEach(link -> warnings.accept(named + ": warning: " + link.getFileName()
                        + " is a link, which is not followed; put the file itself into the archive"));
        return download;
    }

    /** A link could lead to another student's work, or to the answers. An empty folder keeps its student's row. */
    private static Map<Path, Path> standInsFor(List<Path> links) throws IOException {
        Map<Path, Path> standIns = new HashMap<>();
        for (Path link : links) {
            Path folder = link.resolveSibling(Submission.at(link).name());
            if (PlainFolder.mayBeProgram(link) && !FileNames.isClutter(Layout.nameOf(link))) {
                Path free = Files.isRegularFile(folder) ? link : folder;
                standIns.put(Shutdown.unlessExiting(() -> Files.createDirectories(free)), link);
            }
        }
        return standIns;
    }

    /** "a Canvas download with 9 students", and then the programs that the teacher put beside theirs. */
    public String description() {
        List<String> added = submissions.stream()
                .filter(one -> one.student().platform() != platform)
                .map(Submission::name)
                .toList();
        return "a " + platform.label() + " download with "
                + Messages.count(submissions.size() - added.size(), "student")
                + (added.isEmpty() ? "" : ", and added to it: " + Messages.list(added, 10));
    }

    private static Download in(Path folder, Path named, Consumer<String> warnings) throws IOException {
        boolean archived = !folder.equals(named);
        List<Path> top = list(folder);
        Consumer<Path> skipped = entry ->
                warnings.accept(named + ": warning: skipped " + entry.getFileName() + ", which is no submission");
        List<Path> entries = top;
        for (int depth = 0; depth <= MOST_WRAPPERS && !entries.isEmpty(); depth++) {
            Optional<Download> recognised = recognise(entries, skipped);
            if (recognised.isPresent()) {
                return recognised.get();
            }
            entries = insideOnlyFolder(entries.stream()
                    .filter(entry -> !PlainFolder.isPaperwork(entry))
                    .toList());
        }
        List<Path> unwrapped = archived ? insideOnlyFolder(top) : List.of();
        List<Submission> plain = PlainFolder.submissions(unwrapped.isEmpty() ? top : unwrapped, skipped);
        if (plain.isEmpty()) {
            throw new UserException(named + ": no submissions found; looked for one file or folder for each student");
        }
        return new Download(Platform.NONE, distinct(plain));
    }

    /** A layout must explain at least half of the entries. Of the rest, only what may be a program gets a row. */
    private static Optional<Download> recognise(List<Path> entries, Consumer<Path> skipped) throws IOException {
        for (Layout layout : LAYOUTS) {
            List<Path> rest = new ArrayList<>(entries);
            List<Submission> found = new ArrayList<>(layout.take(rest));
            long strangers = rest.stream()
                    .filter(entry -> !PlainFolder.isPaperwork(entry))
                    .count();
            if (!found.isEmpty() && strangers <= entries.size() - rest.size()) {
                Platform platform = found.get(0).student().platform();
                rest.removeIf(entry -> platform == Platform.BRIGHTSPACE && entry.endsWith("index.html"));
                for (Submission added : PlainFolder.submissions(rest, skipped)) {
                    if (PlainFolder.mayBeProgram(added.uploads().get(0).path())) {
                        found.add(added);
                    } else {
                        added.uploads().forEach(upload -> skipped.accept(upload.path()));
                    }
                }
                return Optional.of(new Download(platform, distinct(found)));
            }
        }
        return Optional.empty();
    }

    /** Namesakes keep their extensions or get their ids, and if need be a number. */
    private static List<Submission> distinct(List<Submission> found) {
        Map<String, Long> namesakes =
                found.stream().collect(Collectors.groupingBy(one -> folded(one.name()), Collectors.counting()));
        Set<String> names = new HashSet<>();
        Set<String> keys = new HashSet<>();
        List<Submission> distinct = new ArrayList<>();
        for (Submission one : found) {
            Student student = one.student();
            String full = student.id() == null ? student.key() : student.name() + " (" + student.id() + ")";
            String wanted = namesakes.getOrDefault(folded(one.name()), 0L) > 1 ? full : one.name();
            Student renamed = student.renamed(
                    numbered(wanted, name -> names.add(folded(name))), numbered(student.key(), keys::add));
            distinct.add(new Submission(renamed, one.origin(), one.uploads()));
        }
        distinct.sort(Comparator.comparing(Submission::name, NaturalOrder.OF_NAMES));
        return distinct;
    }

    private static String numbered(String wanted, Predicate<String> claim) {
        String name = wanted;
        for (int copy = 2; !claim.test(name); copy++) {
            name = wanted + " (" + copy + ")";
        }
        return name;
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static List<Path> insideOnlyFolder(List<Path> entries) throws UserException {
        return entries.size() == 1 && Files.isDirectory(entries.get(0)) && Files.isReadable(entries.get(0))
                ? list(entries.get(0))
                : List.of();
    }

    private static List<Path> list(Path folder) throws UserException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !FileNames.isClutter(Layout.nameOf(entry)))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Files.isRegularFile(folder)
                    ? new UserException(
                            folder + ": expected a folder or a zip of submissions; for one program, use --program")
                    : UserException.cannotRead(folder, e);
        }
    }
}
