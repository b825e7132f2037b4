package battleship.report.gradebook;

import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.judge.GradedSubmission;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.submission.Student;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The platform's own sheet with one column filled in. A cell that gets no points is left as it was, and listed. */
public final class RosterGradebook {
    private final Roster roster;
    private final PointScale scale;
    private final RosterMatch match;

    /** A gradebook for these students. */
    public RosterGradebook(Roster roster, List<Student> students, PointScale scale) {
        this.roster = roster;
        this.scale = scale;
        this.match = RosterMatch.of(students, roster);
    }

    public Report sheet(OutputStream out) {
        return summary -> out.write(roster.with(points(summary)));
    }

    /** What the teacher must know before uploading the {@code file}. */
    public Report remarks(Path file, Console console) {
        return summary -> {
            console.printLine("");
            console.printLine(
                    Escaper.of(file + ": " + Messages.count(points(summary).size(), "student") + " got points out of "
                            + scale + " in '" + roster.columnName() + "'."));
            for (String warning : mismatchedMaximum().stream().toList()) {
                console.printLine(Colour.YELLOW, "WARNING: " + Escaper.of(warning));
            }
            List<String> unmatched = new ArrayList<>();
            List<String> unscored = new ArrayList<>();
            for (GradedSubmission submission : summary.submissions()) {
                Student student = submission.student();
                Optional<BigDecimal> points = scale.pointsFor(submission, summary);
                if (match.unmatched().containsKey(student)) {
                    unmatched.add(student.name()
                            + points.map(value -> " (points: " + value.toPlainString() + ")")
                                    .orElse("") + ": " + match.unmatched().get(student));
                } else if (points.isEmpty()) {
                    unscored.add(student.name());
                }
            }
            list("Not matched to a row, so not entered", unmatched, console);
            list("Left as they were, with no score", unscored, console);
            list(
                    unmatched.isEmpty()
                            ? "Left as they were, having handed in nothing"
                            : "Left as they were, with no submission that fits",
                    match.absent().stream().map(Roster.Row::shown).toList(),
                    console);
        };
    }

    private Map<Roster.Row, BigDecimal> points(Summary summary) {
        Map<Roster.Row, BigDecimal> points = new HashMap<>();
        match.rows()
                .forEach((student, row) -> scale.pointsFor(summary.submission(student.name()), summary)
                        .ifPresent(value -> points.put(row, value)));
        return points;
    }

    private Optional<String> mismatchedMaximum() {
        return roster.maximum()
                .filter(maximum -> maximum.signum() > 0 && maximum.compareTo(scale.maximum()) != 0)
                .map(maximum -> "'" + roster.columnName() + "' is out of " + new PointScale(maximum)
                        + ", but points are out of " + scale + "; --points " + new PointScale(maximum)
                        + " would suit it");
    }

    private static void list(String heading, List<String> lines, Console console) throws IOException {
        if (!lines.isEmpty()) {
            console.printLine(Colour.YELLOW, heading + ":");
            for (String line : lines) {
                console.printLine("    " + Escaper.of(line));
            }
        }
    }
}
