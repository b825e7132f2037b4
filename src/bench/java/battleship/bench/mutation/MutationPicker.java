package battleship.bench.mutation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the possible mutations as a solution's code is read, and picks the one that is wanted. */
final class MutationPicker {
    static final int NONE = -1;

    private final Class<?> solution;
    private final int wanted;
    private final List<Mutation> offered = new ArrayList<>();
    private final Map<Integer, Integer> placesByLine = new HashMap<>();

    MutationPicker(Class<?> solution, int wanted) {
        this.solution = solution;
        this.wanted = wanted;
    }

    /** Which of these changes to one instruction is wanted, or {@link #NONE}. */
    int pick(int line, List<String> changes) {
        int index = wanted - offered.size();
        int place = placesByLine.merge(line, 1, Integer::sum);
        changes.forEach(change -> offered.add(new Mutation(solution, line, place, change)));
        return index >= 0 && index < changes.size() ? index : NONE;
    }

    List<Mutation> offered() {
        return offered;
    }
}
