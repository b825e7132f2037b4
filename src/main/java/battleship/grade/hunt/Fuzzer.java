package battleship.grade.hunt;

import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.Diagnoser;
import battleship.grade.diagnosis.ExtraRuns;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.pipeline.Pipeline;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.result.Result;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.verdict.Verdict;
import battleship.io.console.Console;
import battleship.io.console.Progress;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.suite.generator.TestCaseGenerator;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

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

    /** The number of the case that is being shrunk, from 1. */
    private volatile long shrinking;

    private record Failure(long number, Result result) {}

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
        return shrinking > 0
                ? "while shrinking case " + Messages.number(shrinking) + ", which fails"
                : "after " + Messages.count(tried.get(), "case");
    }

    /** The cases that every search begins with. */
    public List<PreparedTestCase> builtCases() {
        return generator
                .games()
                .limit(generator.builtCount())
                .map(this::prepared)
                .toList();
    }

    /** A failure of wording alone does not end the search, since a fault in logic may lie beneath it. */
    public FuzzResult search(SubmittedProgram program) throws IOException {
        List<Failure> failures = new ArrayList<>();
        Diagnoser diagnoser = new Diagnoser();
        try (Progress progress = new Progress(console, "Hunting", Progress.ENDLESS)) {
            BooleanSupplier inTime = within(budget);
            Predicate<Result> settles = result -> {
                tried.incrementAndGet();
                diagnoser.record(result.evidence());
                progress.step();
                boolean ofGame =
                        !result.judgement().passed() && !result.evidence().isWordingAlone();
                if (ofGame || (!result.judgement().passed() && failures.isEmpty())) {
                    failures.add(new Failure(tried.get(), result));
                }
                return ofGame;
            };
            pipeline.findFirst(
                    program,
                    generator.games().map(this::prepared),
                    settles,
                    () -> tried.get() == 0 || inTime.getAsBoolean());
        }
        for (Failure failure : failures) {
            if (failure.result().verdict() == Verdict.REVIEW) {
                throw new UserException(
                        program.name() + ": " + failure.result().judgement().message());
            }
        }
        return new FuzzResult(
                tried.get(),
                generator.builtCount(),
                failures.isEmpty()
                        ? Optional.empty()
                        : Optional.of(shrink(
                                new ExtraRuns(pipeline, program, this::prepared),
                                diagnoser,
                                failures.get(failures.size() - 1))));
    }

    private Counterexample shrink(ExtraRuns extraRuns, Diagnoser diagnoser, Failure failure) throws IOException {
        shrinking = failure.number();
        Result first = failure.result();
        Optional<Result> shrunk;
        BooleanSupplier inTime = within(Collections.max(List.of(budget, LEAST_TIME_TO_SHRINK)));
        try (Progress progress = new Progress(console, "Shrinking", Progress.ENDLESS)) {
            Predicate<Result> failsAlike = result -> {
                progress.step();
                return result.verdict() == first.verdict()
                        && result.evidence().isWordingAlone()
                                == first.evidence().isWordingAlone();
            };
            shrunk = extraRuns.shrink(first.generatedGame(), generator.mayBeOpen(), failsAlike, inTime);
        }
        boolean minimal = inTime.getAsBoolean();
        Result last = shrunk.orElse(first);
        // The search ends at its first wrong outcome, and one case proves little.
        if (first.evidence().wrongOutcome()) {
            extraRuns
                    .run(generator
                            .games()
                            .limit(generator.builtCount())
                            .skip(tried.get())
                            .toList())
                    .forEach(diagnoser::record);
        }
        return new Counterexample(
                failure.number(),
                last.generatedGame(),
                last,
                first.generatedGame().moves().size(),
                minimal,
                diagnoser.findings(extraRuns));
    }

    private PreparedTestCase prepared(GameRecord game) {
        return PreparedTestCase.of(game, options.checkerFor(game.format()), options.language());
    }

    private static BooleanSupplier within(Duration time) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start < time.toNanos();
    }
}
