package battleship.report.html;

import battleship.diagnosis.Finding;
import battleship.fuzz.Counterexample;
import battleship.fuzz.FuzzResult;
import battleship.io.Escaper;
import battleship.report.console.HuntReport;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * The page for a hunt, with the failure open if there is one.
 *
 * @param saved the counterexample's file
 * @param command how to run the program on it again
 */
public record HuntPage(String program, FuzzResult found, Path saved, String command) {
    public void write(OutputStream out) throws IOException {
        PageData pageData = new PageData(false);
        String title = "Hunting " + program;
        ResultsPage page;
        if (found.counterexample().isPresent()) {
            Counterexample counterexample = found.counterexample().get();
            pageData.add(counterexample.result());
            page = new ResultsPage(title, HuntReport.shrunk(found.tried(), counterexample), false)
                    .diagnosed(Finding.firstMistakeIn(counterexample.findings()))
                    .with(
                            "counterexample",
                            Map.of(
                                    "file",
                                    Escaper.of(saved.toString()),
                                    "text",
                                    counterexample.game().text(),
                                    "command",
                                    Escaper.of(command)));
        } else {
            page = new ResultsPage(title, HuntReport.noFailure(found.tried()), true)
                    .warnOf(Optional.of(HuntReport.tooFew(found.builtCases()))
                            .filter(warning -> found.tried() < found.builtCases()));
        }
        page.write(pageData.contents(Map.of()), new Replays(), out);
    }
}
