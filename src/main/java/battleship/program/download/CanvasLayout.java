package battleship.program.download;

import battleship.io.file.FileNames;
import battleship.io.file.NaturalOrder;
import battleship.io.text.Text;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Canvas: one flat list of files, each with a {@link CanvasName}. */
final class CanvasLayout implements Layout {
    /** What Canvas puts before the extensions when a user uploads a name again: a number, and from the eighth time a UUID. */
    private static final Pattern NUMBER = Pattern.compile(
            "(?<=.)-(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d{1,3})(?=(?:\\.[A-Za-z][A-Za-z0-9]*)*(?:\\.[^.]+)?$)");

    private static final int SEARCHED_BYTES = 1 << 20;
    private static final int LONGEST_TEAM_NUMBER = 2;

    @Override
    public List<Submission> take(List<Path> entries) throws IOException {
        List<CanvasName> names =
                entries.stream().flatMap(entry -> CanvasName.of(entry).stream()).toList();
        Map<Path, String> otherIds = new HashMap<>();
        List<CanvasName> read = new ArrayList<>();
        for (List<CanvasName> own : grouped(names, name -> name.user() + "_" + name.id())) {
            read.addAll(likelierReading(own, otherIds));
        }
        List<Submission> submissions = new ArrayList<>();
        for (List<CanvasName> own : grouped(read, CanvasName::id)) {
            // Names such as hw_2026_10_ann.py and hw_2026_10_bo.py only look like Canvas's.
            if (grouped(own, CanvasName::user).size() > 1 || repeatsAnAttachment(own)) {
                return List.of();
            }
            submissions.add(Submission.of(
                    student(own).withOtherId(otherIds.get(own.get(0).path())), uploads(own)));
        }
        entries.removeAll(names.stream().map(CanvasName::path).collect(Collectors.toSet()));
        return submissions;
    }

    /** A third number may end a team's name or start a file's. The id of the other reading is kept, for a roster to check. */
    private static List<CanvasName> likelierReading(List<CanvasName> own, Map<Path, String> otherIds) {
        List<CanvasName> others =
                own.stream().flatMap(name -> name.withNumberInName().stream()).toList();
        if (others.size() < own.size() || grouped(others, CanvasName::id).size() > 1) {
            return own;
        }
        // A file's id is never as short as a team's number.
        boolean inName = repeatsAnAttachment(own)
                || (isShort(own.get(0).id()) && others.stream().noneMatch(name -> isShort(name.attachment())));
        own.forEach(
                name -> otherIds.put(name.path(), (inName ? own : others).get(0).id()));
        return inName ? others : own;
    }

    private static boolean isShort(String number) {
        return !number.isEmpty() && number.length() <= LONGEST_TEAM_NUMBER;
    }

    /** The members of a team share their attachments, but one user's files have one each. A folder is an unpacked one. */
    private static boolean repeatsAnAttachment(List<CanvasName> own) {
        List<CanvasName> files = own.stream()
                .filter(name -> !name.attachment().isEmpty() && !Files.isDirectory(name.path()))
                .toList();
        return grouped(files, CanvasName::attachment).stream()
                .anyMatch(same -> grouped(same, CanvasName::file).size() > 1);
    }

    private static Student student(List<CanvasName> own) {
        CanvasName first = own.get(0);
        Student student = Student.on(Platform.CANVAS, first.user().isEmpty() ? first.id() : first.user(), first.id());
        return first.late() == null
                ? student
                : student.withLate(own.stream().anyMatch(name -> Objects.equals(name.late(), true)));
    }

    /** A number stays if the student's own files use it, or if a later file needs the name without it. */
    private static List<Upload> uploads(List<CanvasName> own) throws IOException {
        // Two downloads that were put together may hold one file twice, once as late.
        List<CanvasName> latestFirst = grouped(own, name -> name.attachment() + "_" + name.file()).stream()
                .map(same -> same.get(0))
                .sorted(Comparator.comparing(CanvasName::attachment, NaturalOrder.OF_NAMES)
                        .reversed())
                .toList();
        Set<String> taken = new HashSet<>();
        List<Upload> uploads = new ArrayList<>();
        for (CanvasName entry : latestFirst) {
            String name = original(entry, own);
            if (!taken.add(name)) {
                name = taken.add(entry.file()) ? entry.file() : Layout.nameOf(entry.path());
            }
            uploads.add(Upload.of(entry.path(), name));
        }
        return uploads;
    }

    /** A file that was downloaded and uploaded again has several numbers. */
    private static String original(CanvasName entry, List<CanvasName> own) throws IOException {
        String name = entry.file();
        while (true) {
            String shorter = NUMBER.matcher(name).replaceFirst("");
            if (shorter.equals(name) || isNamedIn(own, entry, numbered(shorter))) {
                return name;
            }
            name = shorter;
        }
    }

    private static Collection<List<CanvasName>> grouped(List<CanvasName> names, Function<CanvasName, String> key) {
        return names.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A string that holds the name with a number, written out or put in: "fleet-1.txt", "fleet-%d.txt". */
    private static Pattern numbered(String name) {
        return Pattern.compile("[\"'/]" + Pattern.quote(FileNames.stem(name)) + "-[\\d%{$\"']");
    }

    private static boolean isNamedIn(List<CanvasName> own, CanvasName named, Pattern name) throws IOException {
        for (CanvasName other : own) {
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
