package battleship.report;

import battleship.io.Console;
import battleship.io.ReportPrinter;
import battleship.judge.Result;
import battleship.judge.Verdict;
import java.io.IOException;

/** For expected files alone: each failure as it comes, then one line of summary. */
public final class RefereeReport implements Report {

    private final Console console;
    private final ReportPrinter printer;

    public RefereeReport(Console console) {
        this.console = console;
        this.printer = new ReportPrinter(console);
    }

    @Override
    public void add(Result result) throws IOException {
        result.warnings().forEach(console::printError);
        if (result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIPPED) {
            FailureText.print(printer, result.name(), result);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        summary.print(printer, "case");
    }
}
