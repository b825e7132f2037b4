package battleship.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.sandbox.Executables;

public final class Tools {
    private Tools() {}

    /** Outside CI a missing tool skips the test; in CI it fails it. */
    public static void needs(String... tools) {
        for (String tool : tools) {
            assumeTrue(System.getenv("CI") != null || Executables.find(tool).isPresent(), tool + " is not installed");
        }
    }
}
