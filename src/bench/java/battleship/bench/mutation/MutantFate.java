package battleship.bench.mutation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Whether the reference cases tell a mutant from its original, and which of the measured suites do. */
record MutantFate(Mutation mutation, boolean distinguishable, Set<Draw> caughtBy) {

    /** Names a measured suite: its column in the report, and its seed. */
    record Draw(String column, int seed) {}

    static List<MutantFate> ofEveryMutant(
            Class<?> solution, List<SuiteFiles.Example> reference, Map<Draw, List<SuiteFiles.Example>> measured)
            throws IOException, ReflectiveOperationException {
        MutationPicker none = new MutationPicker(solution, MutationPicker.NONE);
        Mutant original = new Mutant(solution, none);
        CheckedSuite checkedReference = new CheckedSuite(solution, original, reference);
        Map<Draw, CheckedSuite> suites = new HashMap<>();
        for (var suite : measured.entrySet()) {
            suites.put(suite.getKey(), new CheckedSuite(solution, original, suite.getValue()));
        }
        List<MutantFate> fates = new ArrayList<>();
        for (int i = 0; i < none.offered().size(); i++) {
            Mutant mutant = new Mutant(solution, new MutationPicker(solution, i));
            Set<Draw> caughtBy = new HashSet<>();
            for (var suite : suites.entrySet()) {
                if (suite.getValue().catches(mutant)) {
                    caughtBy.add(suite.getKey());
                }
            }
            fates.add(new MutantFate(none.offered().get(i), checkedReference.catches(mutant), caughtBy));
        }
        return fates;
    }

    boolean caught(String column, int seed) {
        return caughtBy.contains(new Draw(column, seed));
    }
}
