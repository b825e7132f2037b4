package battleship.cli.flags;

import battleship.grade.pipeline.SkipRules;
import battleship.io.error.UserException;
import picocli.CommandLine.Option;

/** The flags that ask for less than every case. */
public final class SkipFlags {
    @Option(names = "--fail-fast", description = "Skip a program's remaining cases once one has failed.")
    private boolean failFast;

    @Option(
            names = "--max-timeouts",
            paramLabel = "N",
            description = "Skip a program's remaining cases, as failed, once N have timed out.")
    private int mostTimeOuts = SkipRules.NONE.mostTimeOuts();

    public SkipRules rules() throws UserException {
        if (mostTimeOuts < 1) {
            throw new UserException("battleship grade: --max-timeouts must be at least 1");
        }
        return new SkipRules(failFast, mostTimeOuts);
    }
}
