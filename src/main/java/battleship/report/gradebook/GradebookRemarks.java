package battleship.report.gradebook;

import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.program.submission.Student;
import battleship.report.PointScale;
import battleship.report.gradebook.CellEntry.Action;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the teacher what went into a roster, and every student and row that is left for them to settle. */
final class GradebookRemarks {
    private final PointsColumn column;
    private final PointScale scale;
    private final RosterMatch match;
    private final List<CellEntry> entries;
    private final Console console;
    private final Map<String, Long> namesakes;

    GradebookRemarks(
            PointsColumn column, PointScale scale, RosterMatch match, List<CellEntry> entries, Console console) {
        this.column = column;
        this.scale = scale;
        this.match = match;
        this.entries = entries;
        this.console = console;
        this.namesakes = column.roster().rows().stream()
                .collect(Collectors.groupingBy(Roster.Row::label, Collectors.counting()));
    }

    void print(Path file, RosterGradebook.Points points) {
        printTotal(file);
        listCells("Replaced", Action.REPLACED);
        listCells("Kept, though the points differ (--replace-marks replaces them)", Action.KEPT_NUMBER);
        listCells("Kept, as the cell holds no number", Action.KEPT_TEXT);
        listCells("Kept, as the grade is locked", Action.LOCKED);
        listCells("Kept, as the sheet's word for whether the grade is locked is unknown", Action.PERHAPS_LOCKED);
        list(
                "Taken for the work of teams",
                match.teams().entrySet().stream()
                        .map(team -> team.getKey().name() + ", by the column '" + team.getValue() + "': "
                                + rowsOf(team.getKey())));
        list(
                match.seemsToBeTeams()
                        ? "The work seems to be teams'. Canvas names one member of each, so only these rows are matched"
                        : "Matched by id to a row with another name",
                match.renamed().stream().map(student -> student.name() + ": " + rowsOf(student)));
        list(
                "Not matched to a row, so not entered",
                match.unmatched().entrySet().stream()
                        .map(one -> one.getKey().name()
                                + points.apply(one.getKey())
                                        .map(value -> " (points: " + value.toPlainString() + ")")
                                        .orElse("")
                                + ": " + one.getValue()));
        list(
                "Left as they were, with no score",
                match.rows().entrySet().stream()
                        .filter(one -> points.apply(one.getKey()).isEmpty())
                        .map(one ->
                                one.getKey().name() + (one.getValue().size() > 1 ? ": " + rowsOf(one.getKey()) : "")));
        list(absence(), match.absent().stream().map(this::shown));
    }

    private void printTotal(Path file) {
        long agreed = entries.stream()
                .filter(entry -> entry.action() == Action.AGREED)
                .count();
        console.printLine("");
        console.printLine(Escaper.of(file + ": "
                + Messages.count(entries.stream().filter(CellEntry::isWritten).count(), "student")
                + " got points out of " + scale + " in " + (column.isNew() ? "the new column '" : "'") + column.header()
                + "'" + (agreed > 0 ? ", and " + Messages.number(agreed) + " had the same points already." : ".")));
        column.maximum()
                .filter(maximum -> maximum.compareTo(scale.maximum()) != 0)
                .map(PointScale::new)
                .ifPresent(own -> console.printLine(
                        Colour.YELLOW,
                        Escaper.of(
                                "WARNING: '" + column.header() + "' is out of " + own + ", but --points is " + scale)));
    }

    /** That a student handed in nothing is certain only when all the work has found its owners. */
    private String absence() {
        if (match.seemsToBeTeams()) {
            return "Left as they were, though they may be in those teams";
        }
        return match.unmatched().isEmpty() && match.renamed().isEmpty()
                ? "Left as they were, having handed in nothing"
                : "Left as they were, with no submission that fits";
    }

    private String rowsOf(Student student) {
        return Objects.requireNonNull(match.rows().get(student)).stream()
                .map(this::shown)
                .collect(Collectors.joining("; "));
    }

    private String shown(Roster.Row row) {
        return row.label() + (namesakes.getOrDefault(row.label(), 0L) > 1 ? " in " + row.place() : "");
    }

    private void listCells(String heading, Action action) {
        list(
                heading,
                entries.stream()
                        .filter(entry -> entry.action() == action)
                        .map(entry -> shown(entry.row()) + " (points: "
                                + entry.points().toPlainString() + "): "
                                + (action == Action.REPLACED ? "had " : "has ")
                                + (entry.mark().isEmpty() ? "no mark" : Escaper.shortened(entry.mark(), 40))));
    }

    private void list(String heading, Stream<String> lines) {
        List<String> all = lines.toList();
        if (!all.isEmpty()) {
            console.printLine(Colour.YELLOW, heading + ":");
            all.forEach(line -> console.printLine("    " + Escaper.of(line)));
        }
    }
}
