package battleship.report.html;

import battleship.format.Format;
import battleship.format.Language;
import battleship.io.Escaper;
import battleship.judge.Result;
import battleship.report.HuntReport;
import battleship.testcase.TestSuite;
import battleship.testgen.Fuzzer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The page for a hunt, with the failure open if there is one.
 *
 * @param saved the counterexample's file
 * @param command how to run the program on it again
 */
public record HuntPage(String program, Fuzzer.FuzzResult found, Path saved, String command) {

    public void write(OutputStream out) throws IOException {
        PageData pageData = new PageData(false);
        String title = "Hunting " + program;
        Heading heading;
        if (found.counterexample().isPresent()) {
            Fuzzer.Counterexample counterexample = found.counterexample().get();
            Result.Attempt attempt = new Result.Attempt(program, found.rule(), Duration.ZERO, false);
            Format format = counterexample.game().format();
            Language language = format.languageOf(counterexample.answer()).orElse(Language.EN);
            pageData.add(new Result(
                    TestSuite.at(saved).cases().get(0),
                    null,
                    format,
                    language,
                    counterexample.judgement(),
                    List.of(),
                    attempt));
            heading = new Heading(title, HuntReport.shrunk(found.tried(), counterexample), false)
                    .diagnosed(counterexample.diagnosis())
                    .with(
                            "catch",
                            Map.of(
                                    "file",
                                    Escaper.of(saved.toString()),
                                    "text",
                                    counterexample.game().text(),
                                    "command",
                                    Escaper.of(command)));
        } else {
            heading = new Heading(title, HuntReport.noFailure(found.tried()), true)
                    .warnOf(Optional.of(HuntReport.tooFew(found.builtCases()))
                            .filter(warning -> found.tried() < found.builtCases()));
        }
        heading.writePage(pageData.contents(new Replays(), Map.of()), out);
    }
}
