package battleship.cli.flags;

import battleship.grade.pipeline.SkipRules;
import picocli.CommandLine.Option;

/** The flags that ask for less than every case. */
public final class SkipFlags {
    @Option(names = "--fail-fast", description = "Skip a program's remaining cases once one has failed.")
    private boolean failFast;

    @Option(
            names = "--max-timeouts",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Skip a program's remaining cases, as failed, once N have timed out.")
    private int mostTimeOuts = SkipRules.NONE.mostTimeOuts();

    public SkipRules rules() {
        return new SkipRules(failFast, mostTimeOuts);
    }
}
