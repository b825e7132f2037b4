package battleship.report.gradebook;

import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.program.submission.Student;
import battleship.report.Mark;
import battleship.report.PointScale;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The platform's own sheet with one column filled in, and in Moodle's also the empty cells for feedback. A cell that gets no points is left as it was, and listed. */
public final class RosterGradebook {
    /** Each student's points, or nothing if they have no score. */
    interface Points extends Function<Student, Optional<BigDecimal>> {}

    private static final Pattern NO_PLAIN_TEXT = Pattern.compile("[<>&\"]|[^ -~]");

    private final PointsColumn column;
    private final PointScale scale;
    private final boolean replaceMarks;
    private final RosterMatch match;

    /** A gradebook for these students, in which numbers that the column has already stay unless {@code replaceMarks}. */
    public RosterGradebook(PointsColumn column, List<Student> students, PointScale scale, boolean replaceMarks) {
        this.column = column;
        this.scale = scale;
        this.replaceMarks = replaceMarks;
        this.match = RosterMatch.of(students, column.roster());
    }

    public byte[] sheet(List<Mark> marks) throws UserException {
        byte[] filled = filled(pointsIn(marks));
        Map<Roster.Row, String> comments = comments(marks);
        if (comments.isEmpty()) {
            return filled;
        }
        SortedMap<Integer, String> cells = new TreeMap<>();
        comments.forEach((row, comment) -> cells.put(row.number(), comment));
        int feedback = column.feedbackColumn().orElseThrow();
        return column.roster().sheet().after(filled, column.roster().file()).with(feedback, cells);
    }

    /** What the teacher must know before uploading the {@code file}. */
    public void printRemarks(Path file, List<Mark> marks, Console console) {
        printRemarks(file, pointsIn(marks), console);
        int commented = comments(marks).size();
        if (commented > 0) {
            console.printLine(
                    Messages.count(commented, "student") + " also got their findings in the column for feedback.");
        }
        List<String> outdated = entries(pointsIn(marks)).stream()
                .filter(entry -> entry.action() == CellEntry.Action.REPLACED && column.hasFeedback(entry.row()))
                .map(entry -> entry.row().label())
                .toList();
        if (!outdated.isEmpty()) {
            console.printLine(
                    Colour.YELLOW,
                    Escaper.of(
                            "These have new points beside their earlier feedback; empty that cell in the roster to have it written again: "
                                    + String.join("; ", outdated)));
        }
    }

    byte[] filled(Points points) {
        return column.sheetWith(
                entries(points).stream()
                        .filter(CellEntry::isWritten)
                        .collect(Collectors.toMap(entry -> entry.row().number(), CellEntry::points)),
                scale);
    }

    void printRemarks(Path file, Points points, Console console) {
        new GradebookRemarks(column, scale, match, entries(points), console).print(file, points);
    }

    /** Findings go only beside the points that they explain, and never into a row that is locked. */
    private Map<Roster.Row, String> comments(List<Mark> marks) {
        Set<Roster.Row> open = entries(pointsIn(marks)).stream()
                .filter(entry -> entry.isWritten()
                        || (entry.action() == CellEntry.Action.AGREED
                                && column.lockOf(entry.row()) == MoodleWorksheet.Lock.OPEN))
                .map(CellEntry::row)
                .filter(row -> column.feedbackColumn().isPresent() && !column.hasFeedback(row))
                .collect(Collectors.toSet());
        Map<Roster.Row, String> comments = new HashMap<>();
        marks.stream()
                .filter(mark -> !mark.remarks().isEmpty())
                .forEach(mark -> match.rows().getOrDefault(mark.student(), List.of()).stream()
                        .filter(open::contains)
                        .forEach(row -> comments.put(row, asHtml(mark.remarks()))));
        return comments;
    }

    /** Moodle reads the cell as HTML. In ASCII it suits any encoding, and no part of it can start a spreadsheet's formula. */
    private static String asHtml(List<String> paragraphs) {
        return paragraphs.stream()
                .map(text -> NO_PLAIN_TEXT
                        .matcher(text)
                        .replaceAll(found -> "&#" + found.group().codePointAt(0) + ";"))
                .collect(Collectors.joining("<br>"))
                .replaceAll(";(?= *[-=+@])", ";<wbr>");
    }

    private List<CellEntry> entries(Points points) {
        List<CellEntry> entries = new ArrayList<>();
        match.rows()
                .forEach((student, rows) -> points.apply(student)
                        .ifPresent(value ->
                                rows.forEach(row -> entries.add(CellEntry.of(row, value, column, replaceMarks)))));
        entries.sort(Comparator.comparingInt(entry -> entry.row().number()));
        return entries;
    }

    private Points pointsIn(List<Mark> marks) {
        Map<String, Mark> byName =
                marks.stream().collect(Collectors.toMap(mark -> mark.student().name(), mark -> mark));
        return student ->
                Objects.requireNonNull(byName.get(student.name())).score().map(scale::pointsFor);
    }
}
