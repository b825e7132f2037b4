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
        Format format, long seed, boolean open, Duration budget, Grader.Terms terms, Engine engine, Console console) {

    private static final Duration LEAST_TIME_TO_SHRINK = Duration.ofSeconds(10);

    /**
     * The case that was found.
     *
     * @param minimal shrinking ended because nothing smaller fails, and not for lack of time
     */
    public record Counterexample(
            GameRecord game,
            String answer,
            Judgement judgement,
            int movesAtFirst,
            boolean minimal,
            Optional<Mistake> diagnosis) {}

    public record FuzzResult(long tried, int builtCases, Checker.Kind rule, Optional<Counterexample> counterexample) {}

    public FuzzResult run(Submissions submitted) throws IOException {
        Checker rule = Checker.of(Objects.requireNonNullElse(terms.rule(), Checker.Kind.LINES));
        Quarry quarry =
                new Quarry(build(submitted), terms.limits(), rule, terms.language(), engine, new MistakeDiagnoser());
        TestCaseGenerator generator = new TestCaseGenerator(format, seed, open);
        AtomicLong tried = new AtomicLong();
        Optional<Trial> failure;
        try (Progress progress = new Progress(console, "Hunting", Progress.ENDLESS)) {
            BooleanSupplier inTime = within(budget);
            failure = quarry.first(
                    generator::game,
                    Long.MAX_VALUE,
                    trial -> {
                        tried.incrementAndGet();
                        progress.step();
                        return !trial.judgement().passed();
                    },
                    () -> tried.get() == 0 || inTime.getAsBoolean());
        }
        return new FuzzResult(
                tried.get(),
                generator.builtCount(),
                rule.kind(),
                failure.isEmpty() ? Optional.empty() : Optional.of(corner(failure.get(), quarry)));
    }

    private Counterexample corner(Trial first, Quarry quarry) throws IOException {
        BooleanSupplier inTime = within(budget.compareTo(LEAST_TIME_TO_SHRINK) > 0 ? budget : LEAST_TIME_TO_SHRINK);
        AtomicReference<Trial> smallest = new AtomicReference<>(first);
        try (Progress progress = new Progress(console, "Shrinking", Progress.ENDLESS)) {
            Shrinker.Oracle oracle = candidates -> {
                Optional<Trial> failing = quarry.first(
                        index -> candidates.get((int) index),
                        candidates.size(),
                        trial -> {
                            progress.step();
                            return trial.judgement().verdict()
                                    == first.judgement().verdict();
                        },
                        inTime);
                failing.ifPresent(smallest::set);
                return failing.map(Trial::game);
            };
            new Shrinker(open, oracle).shrink(first.game());
        }
        boolean minimal = inTime.getAsBoolean();
        Trial last = Objects.requireNonNull(smallest.get());
        return new Counterexample(
                last.game(),
                last.answer(),
                last.judgement(),
                first.game().moves().size(),
                minimal,
                quarry.diagnose());
    }

    private RunnableProgram build(Submissions submitted) throws IOException {
        Program program = submitted
                .build(terms.here(console).open(List.of()), engine, console)
                .get(0);
        if (program instanceof Program.Rejected rejected) {
            rejected.compilerOutput().lines().forEach(console::printError);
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
