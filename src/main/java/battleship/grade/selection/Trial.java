package battleship.grade.selection;

import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.verdict.Verdict;
import battleship.suite.checker.Difference;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Something on which a submission's programs are tried, to learn which of them is meant. */
public interface Trial {
    /**
     * How a program did.
     *
     * @param credit the share of the trial that it earns
     * @param progress of two programs that earn as much, the one with more is the better
     * @param printed whether it made any attempt at an answer
     */
    record Tried(Verdict verdict, double credit, long progress, boolean printed) {
        public Tried(Verdict verdict, long progress, boolean printed) {
            this(verdict, verdict == Verdict.AC ? 1 : 0, progress, printed);
        }
    }

    /** What a message calls it. */
    String noun();

    CompletionStage<Tried> run(SubmittedProgram program);

    static List<Trial> onEach(List<PreparedTestCase> cases) {
        return cases.stream().<Trial>map(OnCase::new).toList();
    }

    /** A program gets further the more lines it has right. */
    record OnCase(PreparedTestCase testCase) implements Trial {
        @Override
        public String noun() {
            return "case";
        }

        @Override
        public CompletionStage<Tried> run(SubmittedProgram program) {
            return program.run(testCase, () -> true).thenApply(result -> {
                Difference difference = result.judgement().difference();
                return difference == null
                        ? new Tried(result.verdict(), result.credit(), 0, false)
                        : new Tried(
                                result.verdict(),
                                result.credit(),
                                difference.line() - 1,
                                !difference.actual().isEmpty());
            });
        }
    }
}
