package battleship.report.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.message.Escaper;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.suite.score.Score;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A gradebook: a row for each student, with the score and then each case's verdict. */
public final class CsvReport implements Report {

    private final CSVPrinter csv;
    private final List<String> header = new ArrayList<>(List.of("submission", "score", "passed", "out_of", "worst"));
    private final Map<String, List<Verdict>> rows = new LinkedHashMap<>();

    public CsvReport(OutputStream out) throws IOException {
        csv = new CSVPrinter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), CSVFormat.RFC4180);
    }

    @Override
    public void add(Result result) {
        rows.computeIfAbsent(result.author(), first -> new ArrayList<>()).add(result.verdict());
        if (rows.size() == 1) {
            header.add(asText(result.name()));
        }
    }

    /** Points and partial credit come last, so that the cases keep their columns. */
    @Override
    public void finish(Summary summary) throws IOException {
        if (summary.hasPoints()) {
            header.addAll(List.of("points", "max_points"));
        }
        if (summary.givesPartialCredit()) {
            header.add("partial");
        }
        csv.printRecord(header);
        for (Map.Entry<String, List<Verdict>> student : rows.entrySet()) {
            VerdictCounts counts = summary.countsOf(student.getKey());
            Optional<Score> score = summary.scoreOf(student.getKey());
            List<Object> row = new ArrayList<>(List.of(
                    asText(student.getKey()),
                    score.map(one -> Double.toString(one.percent())).orElse(""),
                    counts.passed(),
                    counts.outOf(),
                    counts.worst()));
            row.addAll(student.getValue());
            if (summary.hasPoints()) {
                row.add(score.map(one -> one.points().toPlainString()).orElse(""));
                row.add(score.map(one -> one.maximum().toPlainString()).orElse(""));
            }
            if (summary.givesPartialCredit()) {
                row.add(summary.partialOf(student.getKey()));
            }
            csv.printRecord(row);
        }
        csv.flush();
    }

    /**
     * A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first. Where its
     * separator is the semicolon, a cell starts after each of those too.
     */
    public static String asText(String name) {
        return Escaper.of(name).replaceAll("(^|;)(?=[ \"]*[-=+@])", "$1'");
    }
}
