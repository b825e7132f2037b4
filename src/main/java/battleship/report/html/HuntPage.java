package battleship.report.html;

import battleship.game.format.Format;
import battleship.grade.hunt.Counterexample;
import battleship.grade.hunt.FuzzResult;
import battleship.io.message.Escaper;
import battleship.program.process.SandboxKind;
import battleship.report.console.HuntReport;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.Function;

/**
 * The page for a hunt, with the failure open if there is one.
 *
 * @param commandFor gives the command that runs the program again on a case with this text
 */
public record HuntPage(
        String program,
        Format format,
        long seed,
        boolean openCases,
        SandboxKind sandbox,
        FuzzResult found,
        Function<String, String> commandFor) {

    public void write(OutputStream out) throws IOException {
        PageData pageData = PageData.list(FailureDetail::withOutput);
        String title = "Hunting " + program;
        ResultsPage page;
        if (found.counterexample().isPresent()) {
            Counterexample counterexample = found.counterexample().get();
            String text = counterexample.game().text();
            pageData.add(counterexample.result());
            page = new ResultsPage(title, HuntReport.shrunk(counterexample), false)
                    .diagnosed(
                            Diagnosis.of(counterexample.findings(), HuntReport.remark(found.tried(), counterexample)))
                    .with("counterexample", Map.of("text", text, "command", Escaper.of(commandFor.apply(text))));
        } else {
            page = new ResultsPage(title, HuntReport.noFailure(found.tried()), true)
                    .warnOf(HuntReport.tooFew(found.tried(), found.builtCases()));
        }
        page.with("provenance", provenance()).write(pageData.contents(), new Replays(), out);
    }

    private String provenance() {
        return "Format " + format.name() + ", seed " + seed + ", sandbox: " + sandbox.label()
                + ". Cases whose answer the statement leaves open were "
                + (openCases ? "included." : "not tried; --open-cases includes them.");
    }
}
