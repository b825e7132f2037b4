package battleship.testgen;
import battleship.checker.Checker;
import battleship.diagnosis.MistakeDiagnoser;
import battleship.engine.Engine;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Mistake;
import battleship.io.Console;
import battleship.io.Progress;
import battleship.io.UserException;
import battleship.judge.Grader;
import battleship.judge.Judgement;
import battleship.judge.Quarry;
import battleship.judge.Quarry.Trial;
import battleship.sandbox.RunnableProgram;
import battleship.submission.Program;
import battleship.submission.Submissions;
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
public record Fuzzer(
        Format format, long seed, boolean open, Duration budget, Grader.Terms terms, Engine engine, Console screen) {

    private static final Duration LEAST_TIME_TO_SHRINK = Duration.ofSeconds(10);

    /**
     * The case that was found.
     *
     * @param minimal shrinking ended because nothing smaller fails, and not for lack of time
     */
    public record Catch(
            GameRecord play, String answer, Judgement ruling, int movesAtFirst, boolean minimal, Optional<Mistake> diagnosis) {}

    public record Bag(long tried, int builtCases, Checker.Kind rule, Optional<Catch> caught) {}

    public Bag run(Submissions entrant) throws IOException {
        Checker rule = Checker.of(Objects.requireNonNullElse(terms.rule(), Checker.Kind.LINES));
        Quarry quarry = new Quarry(build(entrant), terms.limits(), rule, terms.language(), engine, new MistakeDiagnoser());
        TestCaseGenerator curriculum = new TestCaseGenerator(format, seed, open);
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

    private RunnableProgram build(Submissions entrant) throws IOException {
        Program program = entrant.build(terms.here(screen).open(List.of()), engine, screen)
                .get(0);
        if (program instanceof Program.Rejected rejected) {
            rejected.compilerOutput().lines().forEach(screen::tell);
            throw new UserException(rejected.name() + ": " + rejected.reason());
        }
        if (program instanceof Program.Lost lost) {
            throw new UserException(lost.reason());
        }
        return ((Program.Ready) program).performer();
    }

    private static BooleanSupplier within(Duration time) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start < time.toNanos();
    }
}
