package battleship.report;

import battleship.program.process.SandboxKind;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** The sandboxes in which a command's programs run. Safe for several threads. */
public final class Sandboxes {
    private final Set<SandboxKind> kinds = new ConcurrentSkipListSet<>();

    public void add(SandboxKind kind) {
        kinds.add(kind);
    }

    /** "bubblewrap", or "bubblewrap and landlock" if workers differed. Empty if no program ran. */
    public Optional<String> label() {
        return kinds.stream().map(SandboxKind::label).reduce((one, other) -> one + " and " + other);
    }
}
