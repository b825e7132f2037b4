package battleship.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.checker.Checker;
import battleship.diagnosis.MistakeDiagnoser;
import battleship.engine.Engine;
import battleship.engine.Task;
import battleship.format.CaseReader;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Input;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.sandbox.Limits;
import battleship.sandbox.RunResult;
import battleship.sandbox.RunnableProgram;
import battleship.testgen.TestCaseGenerator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A program that is tried on cases of our own making: in parallel, with the trials taken in order. */
public record Quarry(
        RunnableProgram program,
        Limits limits,
        Checker rule,
        @Nullable Language language,
        Engine engine,
        MistakeDiagnoser suspects) {

    /** One run, and the answer that it was held to. */
    public record Trial(GameRecord game, String answer, Judgement judgement, MistakeDiagnoser.Evidence evidence) {}

    /**
     * The first trial, by the cases' order, that is {@code sought}.
     *
     * @param goOn whether to start any more
     */
    public Optional<Trial> first(
            LongFunction<GameRecord> cases, long count, Predicate<Trial> sought, BooleanSupplier goOn)
            throws IOException {
        AtomicReference<@Nullable Trial> found = new AtomicReference<>();
        BooleanSupplier wanted = () -> found.get() == null && goOn.getAsBoolean();
        engine.run(LongStream.range(0, count)
                .takeWhile(index -> wanted.getAsBoolean())
                .mapToObj(index -> Task.<Optional<Trial>>orAbort(
                        () -> wanted.getAsBoolean()
                                ? Optional.of(run(cases.apply(index), () -> found.get() == null))
                                : Optional.empty(),
                        trial -> {
                            if (found.get() == null && trial.isPresent()) {
                                suspects.record(trial.get().evidence());
                                found.set(trial.filter(sought).orElse(null));
                            }
                        }))
                .iterator());
        return Optional.ofNullable(found.get());
    }

    /**
     * The known mistake that explains the program, if one does. A few failures can fit several mistakes, or one by
     * chance, so the program must first do on every built case what that mistake would.
     */
    public Optional<Mistake> diagnose() throws IOException {
        Optional<Format> format = suspects.suspectedFormat();
        if (format.isEmpty()) {
            return Optional.empty();
        }
        boolean open =
                !suspects.fitting().isEmpty() && suspects.fitting().stream().allMatch(Mistake::open);
        TestCaseGenerator built = new TestCaseGenerator(format.get(), 0, open);
        Predicate<Trial> endsTheInquiry =
                trial -> !suspects.hasCandidates() || trial.judgement().verdict() == Verdict.TLE;
        boolean unproven = first(built::game, built.builtCount(), endsTheInquiry, () -> true)
                .isPresent();
        List<Mistake> fitting = suspects.fitting();
        return unproven || fitting.size() != 1 ? Optional.empty() : Optional.of(fitting.get(0));
    }

    private Trial run(GameRecord game, BooleanSupplier stillWanted) throws IOException {
        byte[] input = game.text().getBytes(UTF_8);
        RunResult run = program.run(input, stillWanted);
        String answer = game.answer(
                language != null
                        ? language
                        : OutputJudge.languageOf(game.format(), run.output()).orElse(Language.EN));
        if (!run.succeeded()) {
            return new Trial(game, answer, FailedRuns.of(run, limits), new MistakeDiagnoser.Evidence());
        }
        Judgement judgement = OutputJudge.mark(
                rule,
                answer.getBytes(UTF_8),
                run.output(),
                () -> Optional.of(
                        new CaseReader(Input.stored(new ByteArrayInputStream(input)), List.of(game.format()))));
        return new Trial(game, answer, judgement, suspects.examine(game, rule, run.output(), judgement.passed()));
    }
}
