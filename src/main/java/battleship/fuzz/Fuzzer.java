package battleship.fuzz;

import battleship.checker.Checker;
import battleship.diagnosis.Finding;
import battleship.format.GameRecord;
import battleship.format.Mistake;
import battleship.io.Console;
import battleship.io.Messages;
import battleship.io.Progress;
import battleship.judge.JudgingOptions;
import battleship.judge.MistakeConfirmer;
import battleship.judge.Pipeline;
import battleship.judge.PreparedTestCase;
import battleship.judge.Result;
import battleship.judge.SubmittedProgram;
import battleship.testgen.GeneratedCase;
import battleship.testgen.TestCaseGenerator;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Feeds generated cases to the judging pipeline until a program fails one, and then ever smaller ones.
 */
public final class Fuzzer {
    private static final Duration LEAST_TIME_TO_SHRINK = Duration.ofSeconds(10);

    private final TestCaseGenerator generator;
    private final Duration budget;
    private final JudgingOptions options;
    private final Pipeline pipeline;
    private final Console console;
    private final AtomicLong tried = new AtomicLong();
    private volatile boolean shrinking;

    /** The {@code budget} is for the search; shrinking gets as long again. */
    public Fuzzer(
            TestCaseGenerator generator, Duration budget, JudgingOptions options, Pipeline pipeline, Console console) {
        this.generator = generator;
        this.budget = budget;
        this.options = options;
        this.pipeline = pipeline;
        this.console = console;
    }

    /** How far it has got. Any thread may ask. */
    public String progress() {
        return shrinking
                ? "while shrinking case " + Messages.number(tried.get()) + ", which fails"
                : "after " + Messages.count(tried.get(), "case");
    }

    /** The cases that every search begins with. */
    public List<PreparedTestCase> builtCases() {
        return prepared(generator.games().limit(generator.builtCount())).toList();
    }

    public FuzzResult search(SubmittedProgram program) throws IOException {
        Optional<Result> failure;
        try (Progress progress = new Progress(console, "Hunting", Progress.ENDLESS)) {
            BooleanSupplier inTime = within(budget);
            Predicate<Result> failed = result -> {
                tried.incrementAndGet();
                progress.step();
                return !result.judgement().passed();
            };
            failure = findFirst(program, generator.games(), failed, () -> tried.get() == 0 || inTime.getAsBoolean());
        }
        return new FuzzResult(
                tried.get(),
                generator.builtCount(),
                failure.isEmpty() ? Optional.empty() : Optional.of(shrink(program, failure.get())));
    }

    private Counterexample shrink(SubmittedProgram program, Result first) throws IOException {
        shrinking = true;
        BooleanSupplier inTime = within(budget.compareTo(LEAST_TIME_TO_SHRINK) > 0 ? budget : LEAST_TIME_TO_SHRINK);
        List<Result> failures = new ArrayList<>(List.of(first));
        try (Progress progress = new Progress(console, "Shrinking", Progress.ENDLESS)) {
            Predicate<Result> failsAlike = result -> {
                progress.step();
                return result.verdict() == first.verdict();
            };
            Shrinker.Oracle oracle = candidates -> {
                Optional<Result> failing = findFirst(program, candidates.stream(), failsAlike, inTime);
                failing.ifPresent(failures::add);
                return failing.map(Fuzzer::gameOf);
            };
            new Shrinker(generator.mayBeOpen(), oracle).shrink(gameOf(first));
        }
        boolean minimal = inTime.getAsBoolean();
        Result last = failures.get(failures.size() - 1);
        Optional<Mistake> diagnosis =
                new MistakeConfirmer(pipeline, options.language()).confirm(program, format -> checker());
        return new Counterexample(
                gameOf(last),
                last,
                gameOf(first).moves().size(),
                minimal,
                diagnosis.stream()
                        .map(known -> new Finding(Finding.Kind.LOGIC, known.diagnosis(), known))
                        .toList());
    }

    private Optional<Result> findFirst(
            SubmittedProgram program, Stream<GameRecord> games, Predicate<Result> sought, BooleanSupplier inTime)
            throws IOException {
        return pipeline.findFirst(program, prepared(games), sought, inTime);
    }

    private Stream<PreparedTestCase> prepared(Stream<GameRecord> games) {
        return games.map(game -> PreparedTestCase.of(game, checker(), options.language()));
    }

    private Checker checker() {
        return Checker.of(Objects.requireNonNullElse(options.rule(), Checker.Rule.LINES));
    }

    private static GameRecord gameOf(Result result) {
        return ((GeneratedCase) result.input()).game();
    }

    private static BooleanSupplier within(Duration time) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start < time.toNanos();
    }
}
