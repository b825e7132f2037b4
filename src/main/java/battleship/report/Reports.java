package battleship.report;

import battleship.format.Mistake;
import battleship.judge.Result;
import battleship.judge.VerdictCounts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Hands each result to every report, so that no two can disagree. */
public final class Reports {

    private final List<Report> reports = new ArrayList<>();
    private final Summary summary = new Summary();

    public void include(Report report) {
        reports.add(report);
    }

    public void add(Result result) throws IOException {
        summary.add(result);
        for (Report report : reports) {
            report.add(result);
        }
    }

    public VerdictCounts finish(Map<String, Mistake> diagnoses) throws IOException {
        summary.finish(diagnoses);
        for (Report report : reports) {
            report.finish(summary);
        }
        return summary.counts();
    }
}
