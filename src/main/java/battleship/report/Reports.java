package battleship.report;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.file.WriteFailures;
import battleship.program.process.SandboxKind;
import battleship.suite.problem.LimitsAndPoints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Hands each result to every report, so that no two can disagree. One that cannot be written does not stop the others. */
public final class Reports {

    private final List<Report> reports = new ArrayList<>();
    private final WriteFailures failures = new WriteFailures();
    private final Summary summary;

    private final AtomicLong added = new AtomicLong();

    public Reports(LimitsAndPoints limitsAndPoints) {
        this.summary = new Summary(limitsAndPoints);
    }

    /** How many results there have been. Any thread may ask. */
    public long count() {
        return added.get();
    }

    /** Notes a sandbox in which programs run. Any thread may do so. */
    public void addSandbox(SandboxKind kind) {
        summary.addSandbox(kind);
    }

    public void include(Report report) {
        reports.add(report);
    }

    public void add(Result result) throws IOException {
        summary.add(result);
        added.incrementAndGet();
        for (Iterator<Report> each = reports.iterator(); each.hasNext(); ) {
            Report report = each.next();
            if (!failures.attempt(() -> report.add(result))) {
                each.remove();
            }
        }
    }

    public VerdictCounts finish(List<GradedSubmission> submissions) throws IOException {
        summary.finish(submissions);
        for (Report report : reports) {
            failures.attempt(() -> report.finish(summary));
        }
        failures.throwIfAny();
        return summary.counts();
    }
}
