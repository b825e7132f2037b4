package battleship.report.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.text.Text;
import battleship.program.submission.Student;
import battleship.report.Mark;
import battleship.report.PointScale;
import battleship.report.file.CsvReport;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;

/** A row of points for each student, for a teacher who has no sheet to fill in. */
public record PlainGradebook(PointScale scale) {
    public byte[] sheet(List<Mark> marks) throws IOException {
        // Without the mark, Excel does not read UTF-8.
        StringBuilder text = new StringBuilder().append(Text.BYTE_ORDER_MARK);
        CSVFormat.RFC4180.printRecord(text, "name", "id", "points", "late", "worst");
        for (Mark mark : marks) {
            Student student = mark.student();
            CSVFormat.RFC4180.printRecord(
                    text,
                    CsvReport.asText(student.name()),
                    CsvReport.asText(Objects.requireNonNullElse(student.id(), "")),
                    mark.score()
                            .map(scale::pointsFor)
                            .map(BigDecimal::toPlainString)
                            .orElse(""),
                    student.late() == null ? "" : student.late() ? "yes" : "no",
                    mark.worst());
        }
        return text.toString().getBytes(UTF_8);
    }
}
