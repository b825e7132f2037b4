package battleship.suite.validation;

import battleship.engine.runtime.Engine;
import battleship.game.exercise.Exercises;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.game.mistakes.Mistake;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.console.Progress;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.suite.generator.MistakeCoverage;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import battleship.suite.validation.InputValidation.Level;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One use of the {@code check} command. All the suites named count as one. */
public final class SuiteValidator {

    private final Console console;

    private final Map<Format, MistakeCoverage> coverages = new ConcurrentHashMap<>();
    private long invalid;
    private long warnings;
    private Level worst = Level.WARNING;

    public SuiteValidator(Console console) {
        this.console = console;
    }

    /** Prints what it finds, and returns the worst of it; a warning if there was nothing worse. */
    public Level run(List<TestSuite> suites, Engine engine) throws IOException {
        List<InputFile> cases =
                suites.stream().flatMap(suite -> suite.cases().stream()).toList();
        try (Progress progress = new Progress(console, "Checking", cases.size())) {
            engine.collect(cases.stream(), this::validate, validation -> {
                print(validation);
                progress.step();
            });
        }
        if (suites.size() > 1 || suites.get(0).kind() != TestSuite.Kind.FILE) {
            for (Map.Entry<Format, String> format : namesOfFormats(cases).entrySet()) {
                printCoverage(format.getKey(), format.getValue());
            }
        }
        String valid =
                Messages.number(cases.size() - invalid) + " of " + Messages.count(cases.size(), "case") + " valid";
        console.printLine(console.paint(invalid == 0 ? Colour.GREEN : Colour.RED, valid)
                + (warnings == 0 ? "" : ", " + Messages.count(warnings, "warning")));
        return worst;
    }

    private InputValidation validate(InputFile input) {
        return InputValidation.of(
                input,
                game -> coverages
                        .computeIfAbsent(game.format(), MistakeCoverage::new)
                        .add(game));
    }

    private void print(InputValidation validation) throws IOException {
        for (InputValidation.Problem problem : validation.problems()) {
            boolean warning = problem.level() == Level.WARNING;

            console.printLine(
                    warning ? Colour.YELLOW : Colour.RED,
                    Escaper.of(problem.message().in(validation.input().shown())));
        }
        warnings += validation.warnings();
        Level level = validation.worst();
        if (level != Level.WARNING) {
            invalid++;
            worst = level.compareTo(worst) > 0 ? level : worst;
        }
    }

    /** "solo cases", and for a variant also where it is from. */
    private static Map<Format, String> namesOfFormats(List<InputFile> cases) {
        Map<Format, String> names = new LinkedHashMap<>();
        Formats.ALL.forEach(format -> names.put(format, format.name() + " cases"));
        cases.stream()
                .map(input -> input.folder().exercises())
                .distinct()
                .flatMap(Exercises::files)
                .forEach(file -> names.putIfAbsent(
                        file.format(), file.format().name() + " cases of " + Escaper.of(file.shown())));
        return names;
    }

    private void printCoverage(Format format, String name) throws IOException {
        MistakeCoverage coverage = coverages.get(format);
        if (coverage == null) {
            return;
        }
        MistakeCoverage.Tally tally = coverage.tally();
        List<Mistake> missed = tally.missed();
        int known = tally.known().size();
        console.printLine(console.paint(
                        Colour.BOLD,
                        "The " + name + " catch " + (known - missed.size()) + " of " + known + " known mistakes.")
                + (missed.isEmpty() ? "" : " They let through a program that:"));
        for (Mistake mistake : missed) {
            console.printLine("  - " + mistake.sentence()
                    + (mistake.open() ? " (only in cases that the statement leaves unsaid)" : ""));
        }
    }
}
