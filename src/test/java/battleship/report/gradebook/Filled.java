package battleship.report.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.console.Console;
import battleship.program.download.Download;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.report.PointScale;
import battleship.support.Tree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** A roster that was filled in from a download whose files hold their own points, so that no program has to run. */
record Filled(String sheet, String remarks) {
    /** Takes the download's files by name, each with its points, or with nothing for no score. */
    static Filled of(Path folder, String roster, String column, boolean replaceMarks, Map<String, String> files)
            throws IOException {
        Tree tree = new Tree(Files.createTempDirectory(folder, "class")).with("roster.csv", roster);
        files.forEach((name, points) -> tree.with("download/" + name, points));
        Map<Student, String> points = new HashMap<>();
        List<Submission> submissions =
                Download.at(tree.path("download"), warning -> {}).submissions();
        for (Submission submission : submissions) {
            Path upload = submission.uploads().get(0).path();
            points.put(
                    submission.student(),
                    Files.readString(Files.isDirectory(upload) ? upload.resolve("a.py") : upload));
        }
        RosterGradebook.Points scores = student ->
                Optional.of(points.get(student)).filter(text -> !text.isEmpty()).map(BigDecimal::new);
        PointsColumn target = new PointsColumn(new Roster(tree.path("roster.csv")), column);
        RosterGradebook gradebook = new RosterGradebook(
                target,
                submissions.stream().map(Submission::student).toList(),
                new PointScale(target.maximum().orElse(BigDecimal.TEN)),
                replaceMarks);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        gradebook.printRemarks(Path.of("up.csv"), scores, new Console(out, out, false, false));
        return new Filled(new String(gradebook.filled(scores), UTF_8), out.toString(UTF_8));
    }

    /** The cells of a column, below its header. */
    List<String> column(String header) throws IOException {
        List<List<String>> rows = CSVParser.parse(sheet, CSVFormat.DEFAULT).stream()
                .map(row -> row.toList())
                .toList();
        int column = rows.get(0).indexOf(header);
        return rows.stream().skip(1).map(row -> row.get(column)).toList();
    }
}
