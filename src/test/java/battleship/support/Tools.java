package battleship.support;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assumptions.assumeThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.program.process.Executables;
import battleship.program.sandbox.landlock.Ruleset;

public final class Tools {
    private Tools() {}

    /** Outside CI a missing tool skips the test; in CI it fails it. */
    public static void needs(String... tools) {
        for (String tool : tools) {
            assumeTrue(System.getenv("CI") != null || Executables.find(tool).isPresent(), tool + " is not installed");
        }
    }

    /** Likewise for what a value of {@code --sandbox} needs. */
    public static void needsSandbox(String mode) {
        needs("setsid");
        if (mode.equals("bubblewrap")) {
            needs("bwrap", "nsenter");
        } else if (mode.equals("landlock") && System.getenv("CI") == null) {
            assumeThatCode(Ruleset::version).doesNotThrowAnyException();
        }
    }
}
