package battleship.report.feedback;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.file.AtomicFile;
import battleship.io.message.Messages;
import battleship.program.build.Executable;
import battleship.program.download.ReturnNames;
import battleship.program.language.LanguageTable;
import battleship.program.language.ProgrammingLanguage;
import battleship.program.submission.Platform;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import battleship.report.ReportKind;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** The zip of a class's feedback that its course platform takes in bulk. */
public final class FeedbackArchive implements FeedbackDestination {
    /** An extra field of each entry, by which {@link ReportKind} tells this archive from a download. It has the format's version. */
    private static final byte[] MARK = "bs\25\0battleship feedback 1".getBytes(ISO_8859_1);

    private static final int LARGEST_SOURCE = 8 << 20;

    private record Entry(String name, IOConsumer<OutputStream> content) {}

    private final AtomicFile file;
    private final Platform platform;
    private final Map<String, Submission> byName;
    private final LanguageTable languages;
    private final Set<String> names = new HashSet<>();
    private final List<String> leftOut = new ArrayList<>();

    public FeedbackArchive(AtomicFile file, Platform platform, List<Submission> submissions, LanguageTable languages) {
        this.file = file;
        this.platform = platform;
        this.byName = submissions.stream().collect(Collectors.toMap(Submission::name, one -> one));
        this.languages = languages;
    }

    @Override
    public void write(Stream<Feedback> all) throws IOException {
        file.finish(out -> {
            try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out))) {
                for (Iterator<Feedback> each = all.iterator(); each.hasNext(); ) {
                    Feedback feedback = each.next();
                    Optional<Entry> entry = entryFor(feedback);
                    if (entry.isPresent() && names.add(entry.get().name())) {
                        add(entry.get(), zip);
                    } else {
                        leftOut.add(feedback.student().name());
                    }
                }
            }
        });
    }

    @Override
    public List<String> remarks() {
        if (!file.isFinished()) {
            return List.of();
        }
        String done = file.named() + ": has the feedback of " + Messages.count(names.size(), "student")
                + ", to upload to " + platform.label() + ".";
        String why = platform == Platform.CANVAS
                ? "Canvas shows feedback under the name of an upload, and they have no zip and no source file in a known language"
                : platform.label() + " has no name to return it under";
        return leftOut.isEmpty()
                ? List.of(done)
                : List.of(
                        done,
                        file.named() + ": warning: has none for " + String.join(", ", leftOut) + ", as " + why
                                + "; --feedback with a folder writes their pages");
    }

    @Override
    public Optional<String> progress() {
        return Optional.empty();
    }

    /** There is none for a program that the teacher added to the download. */
    private Optional<Entry> entryFor(Feedback feedback) throws IOException {
        Submission submission =
                Objects.requireNonNull(byName.get(feedback.student().name()));
        if (submission.student().platform() != platform) {
            return Optional.empty();
        }
        return switch (platform) {
            case MOODLE -> ReturnNames.forMoodle(submission.student()).map(name -> new Entry(name, feedback.page()));
            case BRIGHTSPACE -> Optional.of(new Entry(ReturnNames.forBrightspace(submission), feedback.page()));
            default -> inPlaceOfAnUpload(submission, feedback);
        };
    }

    /** The file keeps the upload's name, so it must be of the same kind. The one that was graded is the best. */
    private Optional<Entry> inPlaceOfAnUpload(Submission submission, Feedback feedback) throws IOException {
        String graded = Objects.requireNonNullElse(feedback.submission().entry(), "");
        List<Upload> uploads = submission.uploads().stream()
                .filter(upload -> Files.isRegularFile(upload.path()))
                .sorted(Comparator.comparing((Upload upload) -> !upload.name().equals(graded))
                        .thenComparing(upload -> !isZip(upload)))
                .toList();
        for (Upload upload : uploads) {
            Optional<String> name = ReturnNames.forCanvas(submission.student(), upload);
            String mark = commentMarkOf(upload);
            if (name.isPresent() && isZip(upload)) {
                return Optional.of(new Entry(name.get(), out -> {
                    try (ZipOutputStream zip = new ZipOutputStream(out)) {
                        add(new Entry("feedback.html", feedback.page()), zip);
                    }
                }));
            }
            if (name.isPresent() && !mark.isEmpty() && Files.size(upload.path()) <= LARGEST_SOURCE) {
                return Optional.of(new Entry(
                        name.get(),
                        out -> out.write(
                                CommentedSource.of(Files.readAllBytes(upload.path()), mark, feedback.text()))));
            }
        }
        return Optional.empty();
    }

    private static boolean isZip(Upload upload) {
        return upload.name().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** Empty if it is no source file. */
    private String commentMarkOf(Upload upload) {
        return languages
                .of(Path.of(upload.name().replaceFirst("(?i)\\.txt$", "")))
                .map(ProgrammingLanguage::comment)
                .orElse(Executable.isScript(upload.path()) ? "#" : "");
    }

    private static void add(Entry entry, ZipOutputStream zip) throws IOException {
        ZipEntry named = new ZipEntry(entry.name());
        named.setExtra(MARK);
        zip.putNextEntry(named);
        entry.content().accept(CloseShieldOutputStream.wrap(zip));
        zip.closeEntry();
    }
}
