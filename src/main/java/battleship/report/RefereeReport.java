package battleship.report;
import battleship.io.Console;
import battleship.io.ReportPrinter;
import battleship.judge.Result;
import battleship.judge.Verdict;
import java.io.IOException;


/** For expected files alone: each failure as it comes, then one line of summary. */
public final class RefereeReport implements Report {

    private final Console screen;
    private final ReportPrinter page;

    public RefereeReport(Console screen) {
        this.screen = screen;
        this.page = new ReportPrinter(screen);
    }

    @Override
    public void add(Result result) throws IOException {
        result.warnings().forEach(screen::tell);
        if (result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIPPED) {
            FailureText.print(page, result.name(), result);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        summary.print(page, "case");
    }
}
