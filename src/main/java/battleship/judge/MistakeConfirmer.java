package battleship.judge;

import battleship.checker.Checker;
import battleship.diagnosis.MistakeDiagnoser;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.testgen.TestCaseGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the known mistake that explains a program, if one does. A few failures can fit several mistakes, or one by
 * chance, so the program must first do on every built case what that mistake would.
 *
 * @param language the wording to demand, or null for any
 */
public record MistakeConfirmer(Pipeline pipeline, @Nullable Language language) {
    /** Runs the built cases of the format that is suspected, under the checker that its cases had. */
    public Optional<Mistake> confirm(SubmittedProgram program, Function<Format, Checker> checkerOf) throws IOException {
        MistakeDiagnoser diagnoser = program.diagnoser();
        Optional<Format> format = diagnoser.suspectedFormat();
        if (format.isEmpty()) {
            return Optional.empty();
        }
        Checker checker = checkerOf.apply(format.get());
        boolean open =
                !diagnoser.fitting().isEmpty() && diagnoser.fitting().stream().allMatch(Mistake::open);
        TestCaseGenerator generator = new TestCaseGenerator(format.get(), 0, open);
        Stream<PreparedTestCase> built = generator
                .games()
                .limit(generator.builtCount())
                .map(game -> PreparedTestCase.of(game, checker, language));
        Optional<Result> refuting = pipeline.findFirst(
                program, built, result -> !diagnoser.hasCandidates() || result.verdict() == Verdict.TLE, () -> true);
        List<Mistake> fitting = diagnoser.fitting();
        return refuting.isPresent() || fitting.size() != 1 ? Optional.empty() : Optional.of(fitting.get(0));
    }
}
