package battleship.report.console;

import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.io.console.Console;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;

/** For expected files alone: each failure as it comes, then one line of summary. */
public record RefereeReport(Console console) implements Report {

    @Override
    public void add(Result result) {
        result.warnings().forEach(console::printError);
        if (result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIPPED) {
            FailureText.print(console, result.name(), result);
        }
    }

    @Override
    public void finish(Summary summary) {
        SummaryText.print(console, summary, "case");
    }
}
