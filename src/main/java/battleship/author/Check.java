package battleship.author;

import battleship.author.Inspection.Level;
import battleship.cases.Case;
import battleship.cases.Suite;
import battleship.engine.Engine;
import battleship.engine.Task;
import battleship.format.Format;
import battleship.format.Mistake;
import battleship.format.Play;
import battleship.format.registry.Formats;
import battleship.terminal.Colour;
import battleship.terminal.Page;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
import battleship.text.Visible;
import battleship.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One use of the {@code check} command. All the suites named count as one. */
public final class Check {

    private final Screen screen;
    private final Page page;
    private final Map<Format, Strength> strengths = new ConcurrentHashMap<>();
    private long invalid;
    private long warnings;
    private Level worst = Level.WARNING;

    public Check(Screen screen) {
        this.screen = screen;
        this.page = new Page(screen);
    }

    /** Prints what it finds, and returns the worst of it; a warning if there was nothing worse. */
    public Level run(List<Suite> suites, Engine engine) throws IOException {
        List<Case> cases =
                suites.stream().flatMap(suite -> suite.cases().stream()).toList();
        try (Progress progress = new Progress(screen, "Checking", cases.size())) {
            engine.run(cases.stream()
                    .map(input -> Task.orAbort(() -> inspect(input), inspection -> {
                        print(inspection);
                        progress.step();
                    }))
                    .iterator());
        }
        if (suites.size() > 1 || suites.get(0).kind() != Suite.Kind.FILE) {
            for (Format format : Formats.ALL) {
                printStrength(format);
            }
        }
        String valid = Words.number(cases.size() - invalid) + " of " + Words.count(cases.size(), "case") + " valid";
        page.line(page.paint(invalid == 0 ? Colour.GREEN : Colour.RED, valid)
                + (warnings == 0 ? "" : ", " + Words.count(warnings, "warning")));
        return worst;
    }

    private Inspection inspect(Case input) {
        Inspection inspection = Inspection.of(input);
        Play play = inspection.play();
        if (play != null && inspection.worst() == Level.WARNING) {
            strengths.computeIfAbsent(play.format(), Strength::new).add(play);
        }
        return inspection;
    }

    private void print(Inspection inspection) throws IOException {
        for (Inspection.Remark remark : inspection.remarks()) {
            boolean warning = remark.level() == Level.WARNING;
            warnings += warning ? 1 : 0;
            page.line(page.paint(
                    warning ? Colour.YELLOW : Colour.RED,
                    Visible.of(remark.note().in(inspection.input().shown()))));
        }
        Level level = inspection.worst();
        if (level != Level.WARNING) {
            invalid++;
            worst = level.compareTo(worst) > 0 ? level : worst;
        }
    }

    private void printStrength(Format format) throws IOException {
        Strength strength = strengths.get(format);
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
