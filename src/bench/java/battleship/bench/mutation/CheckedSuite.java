package battleship.bench.mutation;

import java.util.List;

/** A suite that an unchanged solution passes, with the steps that its mutants may take on each case. */
final class CheckedSuite {
    // Wide enough that a mutant which is merely slower is not taken for one that loops.
    private static final int SLOWDOWN = 50;
    private static final int SPARE_STEPS = 100_000;
    private static final long ORIGINAL_STEPS = 1_000_000_000;

    private final List<SuiteFiles.Example> examples;
    private final long[] allowedSteps;

    CheckedSuite(Class<?> solution, Mutant original, List<SuiteFiles.Example> examples)
            throws ReflectiveOperationException {
        this.examples = examples;
        allowedSteps = new long[examples.size()];
        for (int i = 0; i < examples.size(); i++) {
            if (!original.passes(examples.get(i), ORIGINAL_STEPS)) {
                throw new IllegalStateException(solution.getSimpleName() + " fails unchanged on "
                        + examples.get(i).name());
            }
            allowedSteps[i] = SLOWDOWN * StepBudget.spent() + SPARE_STEPS;
        }
    }

    boolean catches(Mutant mutant) throws ReflectiveOperationException {
        for (int i = 0; i < examples.size(); i++) {
            if (!mutant.passes(examples.get(i), allowedSteps[i])) {
                return true;
            }
        }
        return false;
    }
}
