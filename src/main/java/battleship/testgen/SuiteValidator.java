package battleship.testgen;
import battleship.engine.Engine;
import battleship.engine.Task;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Mistake;
import battleship.format.registry.Formats;
import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.io.Progress;
import battleship.io.ReportPrinter;
import battleship.testcase.TestCase;
import battleship.testcase.TestSuite;
import battleship.testgen.InputValidation.Level;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;


/** One use of the {@code check} command. All the suites named count as one. */
public final class SuiteValidator {

    private final Console screen;
    private final ReportPrinter page;
    private final Map<Format, MistakeCoverage> strengths = new ConcurrentHashMap<>();
    private long invalid;
    private long warnings;
    private Level worst = Level.WARNING;

    public SuiteValidator(Console screen) {
        this.screen = screen;
        this.page = new ReportPrinter(screen);
    }

    /** Prints what it finds, and returns the worst of it; a warning if there was nothing worse. */
    public Level run(List<TestSuite> suites, Engine engine) throws IOException {
        List<TestCase> cases =
                suites.stream().flatMap(suite -> suite.cases().stream()).toList();
        try (Progress progress = new Progress(screen, "Checking", cases.size())) {
            engine.run(cases.stream()
                    .map(input -> Task.orAbort(() -> inspect(input), inspection -> {
                        print(inspection);
                        progress.step();
                    }))
                    .iterator());
        }
        if (suites.size() > 1 || suites.get(0).kind() != TestSuite.Kind.FILE) {
            for (Format format : Formats.ALL) {
                printStrength(format);
            }
        }
        String valid = Messages.number(cases.size() - invalid) + " of " + Messages.count(cases.size(), "case") + " valid";
        page.line(page.paint(invalid == 0 ? Colour.GREEN : Colour.RED, valid)
                + (warnings == 0 ? "" : ", " + Messages.count(warnings, "warning")));
        return worst;
    }

    private InputValidation inspect(TestCase input) {
        InputValidation inspection = InputValidation.of(input);
        GameRecord play = inspection.play();
        if (play != null && inspection.worst() == Level.WARNING) {
            strengths.computeIfAbsent(play.format(), MistakeCoverage::new).add(play);
        }
        return inspection;
    }

    private void print(InputValidation inspection) throws IOException {
        for (InputValidation.Remark remark : inspection.remarks()) {
            boolean warning = remark.level() == Level.WARNING;
            warnings += warning ? 1 : 0;
            page.line(page.paint(
                    warning ? Colour.YELLOW : Colour.RED,
                    Escaper.of(remark.note().in(inspection.input().shown()))));
        }
        Level level = inspection.worst();
        if (level != Level.WARNING) {
            invalid++;
            worst = level.compareTo(worst) > 0 ? level : worst;
        }
    }

    private void printStrength(Format format) throws IOException {
        MistakeCoverage strength = strengths.get(format);
        if (strength == null) {
            return;
        }
        List<Mistake> missed = strength.letThrough();
        int known = format.mistakes().size();
        page.line(page.paint(
                        Colour.BOLD,
                        "The " + format.name() + " cases catch " + (known - missed.size()) + " of " + known
                                + " known mistakes.")
                + (missed.isEmpty() ? "" : " They let through a program that:"));
        for (Mistake mistake : missed) {
            page.line("  - " + mistake.sentence()
                    + (mistake.open() ? " (only in cases that the statement leaves unsaid)" : ""));
        }
    }
}
