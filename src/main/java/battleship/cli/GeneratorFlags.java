package battleship.cli;

import battleship.format.Format;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a series of cases. */
final class GeneratorFlags {

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            required = true,
            completionCandidates = FormatNames.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private @Nullable Format format;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same cases (default: 1).")
    long seed = 1;

    @Option(names = "--open-cases", description = "Include cases whose answer the judge's statement leaves open.")
    boolean open;

    Format format() {
        return Objects.requireNonNull(format);
    }
}
