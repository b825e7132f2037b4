package battleship.program.sandbox.landlock;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lets a file that Landlock would refuse seem absent, as it is under bubblewrap, so that a program which looks for one goes on in
 * the same way. It guards nothing: what it lets through, Landlock still decides.
 */
final class ShownFiles {
    /** The names in these lead elsewhere for the grader than for a program. */
    private static final List<Path> OF_EACH_PROCESS = List.of(Path.of("/proc"), Path.of("/dev"));

    enum State {
        SHOWN,
        /** A folder that bubblewrap would make up, and that a program could list there. */
        ON_THE_WAY,
        ABSENT
    }

    private final Map<Path, State> trees = new HashMap<>();
    private final Set<Path> onTheWay = new HashSet<>(PrivateTmp.SHARED);

    ShownFiles(List<Path> granted, Set<Path> secrets) {
        secrets.forEach(secret -> trees.put(secret, State.ABSENT));
        for (Path path : granted) {
            trees.put(path, State.SHOWN);
            for (Path above = path.getParent(); above != null; above = above.getParent()) {
                onTheWay.add(above);
            }
        }
    }

    State stateOf(Path path) {
        try {
            return !onTheWay.contains(path) && OF_EACH_PROCESS.stream().anyMatch(path::startsWith)
                    ? State.SHOWN
                    : stateOfReal(path.toRealPath());
        } catch (IOException unreachable) {
            // The kernel says why.
            return State.SHOWN;
        }
    }

    private State stateOfReal(Path real) {
        State state = null;
        for (Path tree = real; tree != null && state == null; tree = tree.getParent()) {
            state = trees.get(tree);
        }
        if (state == State.SHOWN) {
            return state;
        }
        return onTheWay.contains(real) ? State.ON_THE_WAY : State.ABSENT;
    }
}
