package battleship.program.process;

import java.util.Locale;

/** The sandbox that programs run in. The labels are the codes in reports, so they never change. */
public enum SandboxKind {
    BUBBLEWRAP,
    LANDLOCK,
    NONE;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
