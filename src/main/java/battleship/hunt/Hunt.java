package battleship.hunt;

import battleship.author.Curriculum;
import battleship.author.Shrinker;
import battleship.author.Suspects;
import battleship.cases.Refusal;
import battleship.contain.Performer;
import battleship.engine.Engine;
import battleship.exam.Entrants;
import battleship.exam.Exam;
import battleship.exam.Quarry;
import battleship.exam.Quarry.Trial;
import battleship.format.Format;
import battleship.format.Mistake;
import battleship.format.Play;
import battleship.judge.Rule;
import battleship.judge.Ruling;
import battleship.program.Program;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/**
 * One use of the {@code hunt} command.
 *
 * @param budget for the search; shrinking gets as long again
 */
public record Hunt(
        Format format, long seed, boolean open, Duration budget, Exam.Terms terms, Engine engine, Screen screen) {

    private static final Duration LEAST_TIME_TO_SHRINK = Duration.ofSeconds(10);

    /**
     * The case that was found.
     *
     * @param minimal shrinking ended because nothing smaller fails, and not for lack of time
     */
    public record Catch(
            Play play, String answer, Ruling ruling, int movesAtFirst, boolean minimal, Optional<Mistake> diagnosis) {}

    public record Bag(long tried, int builtCases, Rule.Kind rule, Optional<Catch> caught) {}

    public Bag run(Entrants entrant) throws IOException {
        Rule rule = Rule.of(Objects.requireNonNullElse(terms.rule(), Rule.Kind.LINES));
        Quarry quarry = new Quarry(build(entrant), terms.limits(), rule, terms.language(), engine, new Suspects());
        Curriculum curriculum = new Curriculum(format, seed, open);
        AtomicLong tried = new AtomicLong();
        Optional<Trial> failure;
        try (Progress progress = new Progress(screen, "Hunting", Progress.ENDLESS)) {
            BooleanSupplier inTime = within(budget);
            failure = quarry.first(
                    curriculum::play,
                    Long.MAX_VALUE,
                    trial -> {
                        tried.incrementAndGet();
                        progress.step();
                        return !trial.ruling().passed();
                    },
                    () -> tried.get() == 0 || inTime.getAsBoolean());
        }
        return new Bag(
                tried.get(),
                curriculum.builtCount(),
                rule.kind(),
                failure.isEmpty() ? Optional.empty() : Optional.of(corner(failure.get(), quarry)));
    }

    private Catch corner(Trial first, Quarry quarry) throws IOException {
        BooleanSupplier inTime = within(budget.compareTo(LEAST_TIME_TO_SHRINK) > 0 ? budget : LEAST_TIME_TO_SHRINK);
        AtomicReference<Trial> smallest = new AtomicReference<>(first);
        try (Progress progress = new Progress(screen, "Shrinking", Progress.ENDLESS)) {
            Shrinker.Oracle oracle = candidates -> {
                Optional<Trial> failing = quarry.first(
                        index -> candidates.get((int) index),
                        candidates.size(),
                        trial -> {
                            progress.step();
                            return trial.ruling().verdict() == first.ruling().verdict();
                        },
                        inTime);
                failing.ifPresent(smallest::set);
                return failing.map(Trial::play);
            };
            new Shrinker(open, oracle).shrink(first.play());
        }
        boolean minimal = inTime.getAsBoolean();
        Trial last = Objects.requireNonNull(smallest.get());
        return new Catch(
                last.play(), last.answer(), last.ruling(), first.play().moves().size(), minimal, quarry.diagnose());
    }

    private Performer build(Entrants entrant) throws IOException {
        Program program = entrant.build(terms.here(screen).open(List.of()), engine, screen)
                .get(0);
        if (program instanceof Program.Rejected rejected) {
            rejected.compilerOutput().lines().forEach(screen::tell);
            throw new Refusal(rejected.name() + ": " + rejected.reason());
        }
        if (program instanceof Program.Lost lost) {
            throw new Refusal(lost.reason());
        }
        return ((Program.Ready) program).performer();
    }

    private static BooleanSupplier within(Duration time) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start < time.toNanos();
    }
}
