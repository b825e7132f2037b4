package battleship.report;

import battleship.engine.Sink;
import battleship.judge.Result;
import battleship.judge.Tally;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Hands each result to every report, so that no two can disagree. */
public final class Reports implements Sink<Result>, AutoCloseable {

    private final List<Report> reports = new ArrayList<>();
    private final Tally tally = new Tally();
    private final long start = System.nanoTime();

    public void include(Report report) {
        reports.add(report);
    }

    @Override
    public void write(Result result) throws IOException {
        tally.add(result.verdict());
        for (Report report : reports) {
            report.add(result);
        }
    }

    public Tally finish() throws IOException {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        for (Report report : reports) {
            report.finish(tally, elapsed);
        }
        return tally;
    }

    @Override
    public void close() {
        reports.forEach(Report::close);
    }
}
