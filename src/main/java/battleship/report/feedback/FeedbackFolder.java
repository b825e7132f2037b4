package battleship.report.feedback;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.io.file.WriteFailures;
import battleship.io.message.Messages;
import battleship.io.text.Text;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The file of each student's page. A page carries a mark of whose it is, so that it keeps its name when the class is graded
 * again, and never passes to a namesake.
 */
public final class FeedbackFolder implements FeedbackDestination {
    private static final int MOST_NAMED = 50;
    private static final String MARK_VERSION = "1 ";
    private static final Pattern MARK = Pattern.compile("<meta name=\"battleship-student\" content=\"([^\"]*)\">");
    private static final int MARKED_WITHIN = 2048;

    private final Path folder;
    private final Map<Student, Path> pages = new LinkedHashMap<>();
    private final List<Path> earlier = new ArrayList<>();
    private final Set<Path> otherReports = new HashSet<>();
    private final AtomicInteger written = new AtomicInteger();

    public FeedbackFolder(Path folder, List<Student> students) throws UserException {
        this.folder = folder;
        Map<String, Path> byMark = readEarlierPages();
        Map<String, Set<Student>> claims = new HashMap<>();
        for (Student student : students) {
            Optional<Path> own = Optional.ofNullable(byMark.get(markOf(student)));
            Stream.concat(namesFor(student).stream(), own.stream().map(page -> String.valueOf(page.getFileName())))
                    .forEach(name -> claims.computeIfAbsent(folded(name), first -> new HashSet<>())
                            .add(student));
        }
        for (Student student : students) {
            String free = namesFor(student).stream()
                    .filter(name -> Set.of(student).equals(claims.get(folded(name))))
                    .findFirst()
                    .orElse(student.key() + "-"
                            + Integer.toHexString(student.key().hashCode()) + ".html");
            pages.put(student, byMark.getOrDefault(markOf(student), folder.resolve(free)));
        }
    }

    /** Makes the folder and tries a file in it, so that a bad path costs no grading. The {@code reports} in it are no stale pages. */
    public void open(Collection<Path> reports) throws UserException {
        AtomicFile.probe(folder);
        otherReports.addAll(reports);
    }

    @Override
    public void write(Stream<Feedback> all) throws IOException {
        WriteFailures failures = new WriteFailures();
        for (Iterator<Feedback> each = all.iterator(); each.hasNext(); ) {
            Feedback feedback = each.next();
            failures.attempt(() -> {
                try (AtomicFile file = AtomicFile.create(pageOf(feedback.student()))) {
                    file.finish(feedback.page());
                }
                written.incrementAndGet();
            });
        }
        failures.throwIfAny();
    }

    @Override
    public List<String> remarks() {
        List<String> stale = stalePages().stream()
                .filter(page -> otherReports.stream().noneMatch(report -> isSameFile(report, page)))
                .map(page -> String.valueOf(page.getFileName()))
                .toList();
        return stale.isEmpty()
                ? List.of()
                : List.of(folder + ": warning: also holds " + Messages.count(stale.size(), "page")
                        + " that this run did not write: " + Messages.list(stale, MOST_NAMED));
    }

    @Override
    public Optional<String> progress() {
        return Optional.of(folder + ": " + written + " of " + Messages.count(pages.size(), "page")
                + " written; any others there are as they were.");
    }

    public Path pageOf(Student student) {
        return Objects.requireNonNull(pages.get(student));
    }

    /** The pages that were here before and belong to none of these students. */
    private List<Path> stalePages() {
        Set<Path> own = Set.copyOf(pages.values());
        return earlier.stream().filter(page -> !own.contains(page)).toList();
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException gone) {
            return false;
        }
    }

    /** It holds nothing that a page would have to escape. */
    public static String markOf(Student student) {
        return MARK_VERSION + URLEncoder.encode(student.key(), UTF_8);
    }

    /** A platform's id keeps namesakes apart. In a plain folder only the whole name of their file does. */
    private static List<String> namesFor(Student student) {
        String byKey = student.key() + ".html";
        return student.platform() == Platform.NONE ? List.of(student.fullName() + ".html", byKey) : List.of(byKey);
    }

    /** On many file systems letter case does not tell two files apart. */
    private static String folded(String name) {
        return Text.composed(name).toLowerCase(Locale.ROOT);
    }

    /** Of two pages with one mark, such as a page and its copy, the one with the shorter name counts. */
    private Map<String, Path> readEarlierPages() throws UserException {
        Map<String, Path> byMark = new HashMap<>();
        if (!Files.isDirectory(folder)) {
            return byMark;
        }
        try (Stream<Path> files = Files.list(folder)) {
            earlier.addAll(files.filter(file -> file.toString().endsWith(".html") && Files.isRegularFile(file))
                    .sorted()
                    .toList());
            for (Path page : earlier) {
                try (InputStream in = Files.newInputStream(page)) {
                    Matcher mark = MARK.matcher(new String(in.readNBytes(MARKED_WITHIN), ISO_8859_1));
                    if (mark.find()) {
                        byMark.merge(
                                mark.group(1),
                                page,
                                (one, other) -> other.toString().length()
                                                < one.toString().length()
                                        ? other
                                        : one);
                    }
                }
            }
        } catch (IOException e) {
            throw UserException.cannotRead(folder, e);
        }
        return byMark;
    }
}
