package battleship.judge;

import battleship.checker.Checker;
import battleship.diagnosis.Diagnoser;
import battleship.diagnosis.Evidence;
import battleship.diagnosis.Finding;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.testgen.Shrinker;
import battleship.testgen.TestCaseGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes the runs that a diagnosis needs beyond the scored ones. None of them counts for anything, and none can cost a verdict. */
public record Investigator(Pipeline pipeline, SubmittedProgram program) {
    /** Each takes the whole time limit. */
    private static final int MOST_TIME_OUTS = 2;

    public List<Finding> findings() {
        return findings(program.diagnoser(), game -> true);
    }

    /** The {@code informed} diagnoser, which may have seen more cases than the program's, says which built cases to run. */
    List<Finding> findings(Diagnoser informed, Predicate<GameRecord> mayQuote) {
        Diagnoser diagnoser = program.diagnoser();
        diagnoser.endScoredCases();
        informed.wrongCases()
                .map(GameRecord::format)
                .distinct()
                .toList()
                .forEach(format -> runBuiltCases(format, informed.suspectsOpenMistake(format), mayQuote));
        return diagnoser.findings(this::trial);
    }

    /**
     * Shrinks a case for as long as it {@code fails}; empty if no smaller one does.
     *
     * @param prepare gives each case its rule and language
     */
    public Optional<Result> shrink(
            GameRecord game,
            boolean mayBeOpen,
            Function<GameRecord, PreparedTestCase> prepare,
            Predicate<Result> fails,
            BooleanSupplier inTime)
            throws IOException {
        SubmittedProgram tried = program.withoutDiagnosis();
        List<Result> failures = new ArrayList<>();
        new Shrinker(mayBeOpen, candidates -> {
                    Optional<Result> failing =
                            pipeline.findFirst(tried, candidates.stream().map(prepare), fails, inTime);
                    failing.ifPresent(failures::add);
                    return failing.map(Result::generatedGame);
                })
                .shrink(game);

        return failures.stream().reduce((larger, smaller) -> smaller);
    }

    /** A few failures can fit several mistakes, or one by chance, and the built cases tell them apart. Random ones stand in for those that may not be quoted. */
    private void runBuiltCases(Format format, boolean open, Predicate<GameRecord> mayQuote) {
        Diagnoser diagnoser = program.diagnoser();
        TestCaseGenerator generator = new TestCaseGenerator(format, 0, open);
        Stream<PreparedTestCase> built =
                diagnoser
                        .unexamined(generator
                                .games()
                                .filter(mayQuote)
                                .limit(generator.builtCount())
                                .toList())
                        .stream()
                        .map(Investigator::prepared);
        AtomicInteger timeOuts = new AtomicInteger();
        try {
            pipeline.findFirst(
                    program,
                    built,
                    result -> result.verdict() == Verdict.TLE && timeOuts.incrementAndGet() == MOST_TIME_OUTS,
                    () -> true);
        } catch (IOException unjudged) {
            // The findings say how many cases they rest on.
        }
    }

    private Optional<Evidence> trial(GameRecord game) {
        try {
            return pipeline.findFirst(program.withoutDiagnosis(), Stream.of(prepared(game)), result -> true, () -> true)
                    .map(Result::evidence);
        } catch (IOException unjudged) {
            return Optional.empty();
        }
    }

    private static PreparedTestCase prepared(GameRecord game) {
        return PreparedTestCase.of(game, Checker.of(Checker.Rule.LINES), null);
    }
}
