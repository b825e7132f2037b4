package battleship.report.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.grade.result.GradedSubmission;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.text.Text;
import battleship.program.submission.Student;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.report.file.CsvReport;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;

/** A row of points for each student, for a teacher who has no sheet to fill in. */
public record PlainGradebook(OutputStream out, PointScale scale) implements Report {
    @Override
    public void finish(Summary summary) throws IOException {
        // Without the mark, Excel does not read UTF-8.
        StringBuilder text = new StringBuilder().append(Text.BYTE_ORDER_MARK);
        CSVFormat.RFC4180.printRecord(text, "name", "id", "points", "late", "worst");
        for (GradedSubmission submission : summary.submissions()) {
            Student student = submission.student();
            VerdictCounts counts = summary.countsOf(submission);
            CSVFormat.RFC4180.printRecord(
                    text,
                    CsvReport.asText(student.name()),
                    CsvReport.asText(Objects.requireNonNullElse(student.id(), "")),
                    scale.pointsFor(submission, summary)
                            .map(BigDecimal::toPlainString)
                            .orElse(""),
                    student.late() == null ? "" : student.late() ? "yes" : "no",
                    counts.worst());
        }
        out.write(text.toString().getBytes(UTF_8));
    }
}
