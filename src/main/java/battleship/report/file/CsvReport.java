package battleship.report.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Escaper;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.judge.VerdictCounts;
import battleship.report.Report;
import battleship.report.Summary;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A gradebook: a row for each student, with the score and then each case's verdict. */
public final class CsvReport implements Report {

    private final CSVPrinter csv;
    private final List<String> header = new ArrayList<>(List.of("submission", "score", "passed", "out_of", "worst"));
    private final List<Verdict> verdicts = new ArrayList<>();
    private String student = "";

    public CsvReport(OutputStream out) throws IOException {
        csv = new CSVPrinter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), CSVFormat.RFC4180);
    }

    @Override
    public void add(Result result) throws IOException {
        if (!verdicts.isEmpty() && !student.equals(result.author())) {
            writeRow();
        }
        if (csv.getRecordCount() == 0) {
            header.add(asText(result.name()));
        }
        student = result.author();
        verdicts.add(result.verdict());
    }

    @Override
    public void finish(Summary summary) throws IOException {
        writeRow();
        csv.flush();
    }

    private void writeRow() throws IOException {
        if (csv.getRecordCount() == 0) {
            csv.printRecord(header);
        }
        VerdictCounts counts = new VerdictCounts();
        verdicts.forEach(counts::add);
        Object score = counts.hasScore() ? counts.percent() : "";
        List<Object> row =
                new ArrayList<>(List.of(asText(student), score, counts.passed(), counts.scored(), counts.worst()));
        row.addAll(verdicts);
        csv.printRecord(row);
        verdicts.clear();
    }

    /**
     * A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first. Where its
     * separator is the semicolon, a cell starts after each of those too.
     */
    public static String asText(String name) {
        return Escaper.of(name).replaceAll("(^|;)(?=[ \"]*[-=+@])", "$1'");
    }
}
