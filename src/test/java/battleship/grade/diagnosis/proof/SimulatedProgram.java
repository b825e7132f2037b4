package battleship.grade.diagnosis.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.finding.Sentences;
import battleship.grade.diagnosis.finding.Verifier;
import battleship.io.text.PackedText;
import battleship.suite.checker.Checker;
import battleship.suite.generator.TestCaseGenerator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A program that is a function from a case to a text, so that many can be tried. */
public record SimulatedProgram(Function<GameRecord, String> prints, Predicate<GameRecord> crashes)
        implements Experiments {
    private static final Checker RULE = Checker.of(ComparingRule.LINES);

    public SimulatedProgram(Function<GameRecord, String> prints) {
        this(prints, game -> false);
    }

    static List<GameRecord> suite(Format format, int size) {
        return new TestCaseGenerator(format, 1, false).games().limit(size).toList();
    }

    /** What it is told for these cases. The verifier must accept all of it. */
    public List<Claim> claims(List<GameRecord> games) {
        return proofs(games).stream().map(Proof::claim).toList();
    }

    List<String> sentences(List<GameRecord> games) {
        List<Run> runs = runs(games);
        return proofsIn(runs).stream()
                .map(proof -> new Sentences(proof, runs).text())
                .toList();
    }

    List<Proof> proofs(List<GameRecord> games) {
        return proofsIn(runs(games));
    }

    List<Run> runs(List<GameRecord> games) {
        return run(games).stream().map(evidence -> evidence.toRun(true)).toList();
    }

    List<Proof> proofsIn(List<Run> runs) {
        List<Proof> proofs = Proofs.in(runs, this);
        for (Proof proof : proofs) {
            assertThat(new Verifier(runs).accepts(proof))
                    .as(() -> "verifying " + new Sentences(proof, runs).text())
                    .isTrue();
        }
        return proofs;
    }

    @Override
    public List<Evidence> run(List<GameRecord> games) {
        return games.stream().map(this::run).toList();
    }

    @Override
    public List<GameRecord> builtCases(Format format, boolean mayBeOpen) {
        return format.isStandard() ? suite(format, 10) : List.of();
    }

    @Override
    public Optional<SanitizerReport> runSanitized(GameRecord game) {
        return Optional.empty();
    }

    private Evidence run(GameRecord game) {
        String output = prints.apply(game);
        Crash crash = crashes.test(game) ? new Crash("stops", "", false) : null;
        boolean passed = crash == null
                && RULE.check(game.answer(Language.EN).getBytes(UTF_8), output.getBytes(UTF_8))
                        .isEmpty();
        return new Evidence(
                false,
                false,
                false,
                crash,
                new Evidence.Sample("c", () -> game, Language.EN, RULE, passed ? null : new PackedText(output)));
    }
}
