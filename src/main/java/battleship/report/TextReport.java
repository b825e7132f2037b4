package battleship.report;

import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.terminal.Page;
import battleship.terminal.Screen;
import java.io.IOException;

/** For expected files alone: each failure as it comes, then one line of summary. */
public final class TextReport implements Report {

    private final Screen screen;
    private final Page page;

    public TextReport(Screen screen) {
        this.screen = screen;
        this.page = new Page(screen);
    }

    @Override
    public void add(Result result) throws IOException {
        result.warnings().forEach(screen::tell);
        if (result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIPPED) {
            Grounds.print(page, result.name(), result);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        summary.print(page, "case");
    }
}
