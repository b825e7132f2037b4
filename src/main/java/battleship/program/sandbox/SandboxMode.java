package battleship.program.sandbox;

import battleship.program.process.SandboxKind;
import java.util.List;
import java.util.Locale;

/** Which sandbox the user asks for. */
public enum SandboxMode {
    /** The first that works. With none, one program still runs, but a class does not. */
    AUTO,
    /** The first that works. */
    ON,
    BUBBLEWRAP,
    LANDLOCK,
    OFF;

    /** The sandboxes to try, the best first. */
    List<SandboxKind> kinds() {
        return switch (this) {
            case AUTO, ON -> List.of(SandboxKind.BUBBLEWRAP, SandboxKind.LANDLOCK);
            case BUBBLEWRAP -> List.of(SandboxKind.BUBBLEWRAP);
            case LANDLOCK -> List.of(SandboxKind.LANDLOCK);
            case OFF -> List.of();
        };
    }

    /** As it is typed, for help and completion. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
