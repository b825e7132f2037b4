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
public record HuntPage(String program, Fuzzer.Bag bag, Path saved, String command) {

    public void write(OutputStream out) throws IOException {
        PageData gradebook = new PageData(false);
        String title = "Hunting " + program;
        Heading heading;
        if (bag.caught().isPresent()) {
            Fuzzer.Catch caught = bag.caught().get();
            Result.Attempt attempt = new Result.Attempt(program, bag.rule(), Duration.ZERO, false);
            Format format = caught.play().format();
            Language language = format.languageOf(caught.answer()).orElse(Language.EN);
            gradebook.add(new Result(
                    TestSuite.at(saved).cases().get(0), null, format, language, caught.ruling(), List.of(), attempt));
            heading = new Heading(title, HuntReport.shrunk(bag.tried(), caught), false)
                    .diagnosed(caught.diagnosis())
                    .with(
                            "catch",
                            Map.of(
                                    "file",
                                    Escaper.of(saved.toString()),
                                    "text",
                                    caught.play().text(),
                                    "command",
                                    Escaper.of(command)));
        } else {
            heading = new Heading(title, HuntReport.noFailure(bag.tried()), true)
                    .warnOf(Optional.of(HuntReport.tooFew(bag.builtCases()))
                            .filter(warning -> bag.tried() < bag.builtCases()));
        }
        heading.writePage(gradebook.contents(new Replays(), Map.of()), out);
    }
}
