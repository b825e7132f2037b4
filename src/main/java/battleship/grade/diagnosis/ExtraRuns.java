package battleship.grade.diagnosis;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.proof.Experiments;
import battleship.grade.diagnosis.proof.SanitizerReport;
import battleship.grade.pipeline.Pipeline;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.result.Result;
import battleship.grade.run.SubmittedProgram;
import battleship.io.Lazy;
import battleship.suite.generator.Shrinker;
import battleship.suite.generator.TestCaseGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * Makes the runs that a diagnosis needs beyond the scored ones. None of them counts for anything, none can cost a verdict, and all
 * share one budget.
 */
public final class ExtraRuns implements Experiments {
    private final Pipeline pipeline;
    private final SubmittedProgram program;
    private final Function<GameRecord, PreparedTestCase> prepare;

    private final RunBudget budget = new RunBudget();
    private final Map<GameRecord, Evidence> known = new HashMap<>();
    private final Lazy<Optional<SanitizedProgram>> sanitized;

    /** For one program, where {@code prepare} gives a case its rule and language. */
    public ExtraRuns(Pipeline pipeline, SubmittedProgram program, Function<GameRecord, PreparedTestCase> prepare) {
        this.pipeline = pipeline;
        this.program = program;
        this.prepare = prepare;

        this.sanitized = new Lazy<>(() -> Uncheck.get(() -> SanitizedProgram.of(program)));
    }

    @Override
    public List<Evidence> run(List<GameRecord> games) {
        List<GameRecord> unknown =
                games.stream().filter(game -> !known.containsKey(game)).toList();
        try {
            pipeline.findFirst(
                    program,
                    unknown.stream().map(prepare),
                    result -> {
                        if (budget.pay(result)) {
                            known.put(result.generatedGame(), result.evidence());
                        }
                        return !budget.isLeft();
                    },
                    budget::isLeft);
        } catch (IOException unjudged) {
            // The findings rest on the runs that were made.
        }
        return games.stream()
                .flatMap(game -> Stream.ofNullable(known.get(game)))
                .toList();
    }

    @Override
    public List<GameRecord> builtCases(Format format, boolean mayBeOpen) {
        TestCaseGenerator generator = new TestCaseGenerator(format, 0, mayBeOpen);
        return generator.games().limit(generator.builtCount()).toList();
    }

    /** As many cases as there are built ones, with random ones in the place of those that may not be quoted. */
    List<GameRecord> quotableCases(Format format, Predicate<GameRecord> mayQuote) {
        TestCaseGenerator generator = new TestCaseGenerator(format, 0, false);
        return generator.games().filter(mayQuote).limit(generator.builtCount()).toList();
    }

    @Override
    public Optional<SanitizerReport> runSanitized(GameRecord game) {
        return budget.isLeft()
                ? sanitized.get().flatMap(built -> Uncheck.get(() -> built.run(game, budget)))
                : Optional.empty();
    }

    /** A small case that still has a wrong outcome, as far as the budget goes. */
    Optional<Result> shrinkWrongCase(GameRecord game) {
        try {
            return shrink(
                    game,
                    !game.format().validator().allows(game, false),
                    result -> budget.pay(result)
                            && result.evidence().wrongOutcome()
                            && result.evidence().crash() == null,
                    budget::isLeft);
        } catch (IOException unjudged) {
            return Optional.empty();
        }
    }

    /** Shrinks a case for as long as it {@code fails}; empty if no smaller one does. */
    public Optional<Result> shrink(GameRecord game, boolean mayBeOpen, Predicate<Result> fails, BooleanSupplier inTime)
            throws IOException {
        List<Result> failures = new ArrayList<>();
        new Shrinker(mayBeOpen, candidates -> {
                    Optional<Result> failing =
                            pipeline.findFirst(program, candidates.stream().map(prepare), fails, inTime);
                    failing.ifPresent(failures::add);
                    return failing.map(Result::generatedGame);
                })
                .shrink(game);
        return failures.stream().reduce((larger, smaller) -> smaller);
    }
}
