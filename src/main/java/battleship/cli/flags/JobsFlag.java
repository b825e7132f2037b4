package battleship.cli.flags;

import picocli.CommandLine.Option;

/** The {@code --jobs} flag. */
public final class JobsFlag {

    static final int MOST = 256;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            converter = Quantities.Jobs.class,
            description = "How many cases to work on at once (default: one for each processor).")
    public int count = Math.min(MOST, Runtime.getRuntime().availableProcessors());
}
