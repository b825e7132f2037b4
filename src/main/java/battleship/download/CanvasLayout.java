package battleship.download;

import battleship.io.Text;
import battleship.submission.Platform;
import battleship.submission.Student;
import battleship.submission.Submission;
import battleship.submission.Upload;
import battleship.testcase.FileNames;
import battleship.testcase.NaturalOrder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Canvas: {@code adamsann_LATE_1001_50001_main-1.py}, with the user's id and then the file's. */
final class CanvasLayout implements Layout {
    private static final Pattern NAME =
            Pattern.compile("(?:(?=(?:LATE_)?anon_[A-Za-z0-9]{5}_)|(?<name>.+?)_)(?<late>(?i:LATE)_)?"
                    + "(?<id>\\d+|anon_[A-Za-z0-9]{5})_(?:(?<attachment>\\d+)_(?<file>.+)|(?:text|link)\\.html)");

    /** What Canvas puts before the extension when a user uploads a name again. */
    private static final Pattern NUMBER = Pattern.compile("(?<=.)-\\d{1,3}(?=\\.[^.]+$|\\.tar\\.gz$|$)");

    private static final int SEARCHED_BYTES = 1 << 20;

    @Override
    public List<Submission> take(List<Path> entries) throws IOException {
        List<Submission> submissions = new ArrayList<>();
        Set<String> attachments = new HashSet<>();
        for (List<Entry> own : Layout.takeMatching(entries, NAME, name -> name.group("id"))) {
            Matcher first = own.get(0).name();
            for (Entry entry : own) {
                // Names such as hw_2026_10_ann.py and hw_2026_10_bo.py only look like Canvas's.
                String attachment = entry.name().group("attachment");
                if (!Objects.equals(entry.name().group("name"), first.group("name"))
                        || (attachment != null && !attachments.add(attachment))) {
                    return List.of();
                }
            }
            String id = first.group("id");
            Student student = Student.on(Platform.CANVAS, Objects.requireNonNullElse(first.group("name"), id), id);
            submissions.add(Submission.of(student.withLate(first.group("late") != null), uploads(own)));
        }
        return submissions;
    }

    /** A number stays if the student's own files use it, or if a later file needs the name without it. */
    private static List<Upload> uploads(List<Entry> own) throws IOException {
        List<Entry> latestFirst = own.stream()
                .sorted(Comparator.comparing(
                                (Entry entry) ->
                                        Objects.requireNonNullElse(entry.name().group("attachment"), ""),
                                NaturalOrder.OF_NAMES)
                        .reversed())
                .toList();
        Set<String> taken = new HashSet<>();
        List<Upload> uploads = new ArrayList<>();
        for (Entry entry : latestFirst) {
            String given = Objects.requireNonNullElse(
                    entry.name().group("file"), entry.name().group());
            String original = NUMBER.matcher(given).replaceFirst("");
            String name = !given.equals(original) && isNamedIn(own, entry, numbered(original)) ? given : original;
            if (!taken.add(name)) {
                name = taken.add(given) ? given : entry.name().group();
            }
            uploads.add(Upload.of(entry.path(), name));
        }
        return uploads;
    }

    /** A string that holds the name with a number, written out or put in: "fleet-1.txt", "fleet-%d.txt". */
    private static Pattern numbered(String name) {
        return Pattern.compile("[\"'/]" + Pattern.quote(FileNames.stem(name)) + "-[\\d%{$\"']");
    }

    private static boolean isNamedIn(List<Entry> own, Entry named, Pattern name) throws IOException {
        for (Entry other : own) {
            if (!other.equals(named) && Files.isRegularFile(other.path())) {
                try (InputStream in = Files.newInputStream(other.path())) {
                    if (name.matcher(Text.decode(in.readNBytes(SEARCHED_BYTES))).find()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
