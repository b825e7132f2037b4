package battleship.grade.pipeline;

import battleship.engine.runtime.Engine;
import battleship.engine.runtime.Job;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.error.Faults;
import battleship.io.error.UserException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** The one way from test cases to results. Runs go on side by side, and the collector hands on their results in order. */
public record Pipeline(Engine engine) {
    /** How far submissions' runs may get ahead of the slowest. Only their judgements wait, so many workers can be kept busy. */
    public static final int RUNS_AHEAD = 8192;

    private record Run<C>(Program<C> program, C testCase, BooleanSupplier wanted, IOConsumer<Result> sink) {}

    /**
     * Runs each program on each case, up to {@code window} runs ahead of the sink, which gets them program by program.
     *
     * @param lostTogether gives two cases the same key only if, once one has failed, the other cannot change the score
     */
    public <C> void runAll(
            List<? extends Program<C>> programs,
            List<C> cases,
            SkipRules skipping,
            Function<C, Object> lostTogether,
            int window,
            IOConsumer<Result> results)
            throws IOException {
        List<SkipPolicy> policies = Stream.generate(() -> new SkipPolicy(skipping))
                .limit(programs.size())
                .toList();
        Stream<Run<C>> runs = LongStream.range(0, (long) programs.size() * cases.size())
                .mapToObj(index -> {
                    Program<C> program = programs.get((int) (index / cases.size()));
                    C testCase = cases.get((int) (index % cases.size()));
                    SkipPolicy policy = policies.get((int) (index / cases.size()));
                    Object group = lostTogether.apply(testCase);
                    return new Run<>(
                            program,
                            testCase,
                            () -> policy.wants(group),
                            result -> results.accept(policy.apply(result, group)));
                });
        engine.run(runs.map(Pipeline::job), window);
    }

    /**
     * Runs a program on the cases, which may be endless, and returns the first result in their order that is sought.
     *
     * @param inTime whether to begin any more runs
     * @throws IOException if a run could not be judged
     */
    public <C> Optional<Result> findFirst(
            Program<C> program, Stream<C> cases, Predicate<Result> sought, BooleanSupplier inTime) throws IOException {
        CompletableFuture<Result> found = new CompletableFuture<>();
        IOConsumer<Result> sink = result -> {
            if (found.isDone() || result.verdict() == Verdict.SKIPPED) {
                return;
            }
            if (!result.verdict().isScored()) {
                throw new IOException(result.judgement().message());
            }
            if (sought.test(result)) {
                found.complete(result);
            }
        };
        Stream<Run<C>> runs = cases.takeWhile(next -> !found.isDone() && inTime.getAsBoolean())
                .map(testCase -> new Run<>(program, testCase, () -> !found.isDone() && inTime.getAsBoolean(), sink));
        engine.run(runs.map(Pipeline::job), engine.window());
        return Optional.ofNullable(found.getNow(null));
    }

    private static <C> Job job(Run<C> run) {
        return output -> run.program
                .run(run.testCase, run.wanted)
                .handle((result, fault) -> () -> run.sink.accept(fault == null ? result : afterFault(run, fault)));
    }

    /** A fault of ours costs one run. Something that the user must mend ends them all. */
    private static <C> Result afterFault(Run<C> run, Throwable thrown) throws UserException {
        if (Faults.causeOf(thrown) instanceof UserException mistake) {
            throw mistake;
        }
        return run.program().withoutOutput(run.testCase(), new Judgement(Verdict.JE, Faults.reason(thrown)));
    }
}
