package battleship.bench.mutation;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.function.UnaryOperator;

/** A solution with the mutation that a picker wants, ready to run. */
final class Mutant {
    private final Constructor<?> constructor;

    Mutant(Class<?> solution, MutationPicker picker) throws IOException, ReflectiveOperationException {
        constructor =
                new MutantLoader(solution, picker).loadClass(solution.getName()).getDeclaredConstructor();
        constructor.setAccessible(true);
    }

    /** Whether it gives the expected text within that many steps. Errors pass, as they mean a fault in the rewriting. */
    boolean passes(SuiteFiles.Example example, long steps) throws ReflectiveOperationException {
        StepBudget.start(steps);
        try {
            @SuppressWarnings("unchecked")
            UnaryOperator<String> solution = (UnaryOperator<String>) constructor.newInstance();
            return solution.apply(example.input()).equals(example.expected());
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            return false;
        } catch (RuntimeException e) {
            return false;
        }
    }
}
