package battleship.report.gradebook;

import battleship.io.console.Console;
import battleship.program.submission.Student;
import battleship.report.Mark;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The platform's own sheet with one column filled in. A cell that gets no points is left as it was, and listed. */
public final class RosterGradebook {
    /** Each student's points, or nothing if they have no score. */
    interface Points extends Function<Student, Optional<BigDecimal>> {}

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

    public byte[] sheet(List<Mark> marks) {
        return filled(pointsIn(marks));
    }

    /** What the teacher must know before uploading the {@code file}. */
    public void printRemarks(Path file, List<Mark> marks, Console console) {
        printRemarks(file, pointsIn(marks), console);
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
        return student -> scale.pointsFor(Objects.requireNonNull(byName.get(student.name())));
    }
}
