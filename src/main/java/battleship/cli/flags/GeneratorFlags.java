package battleship.cli.flags;

import battleship.game.format.Format;
import battleship.io.error.UserException;
import battleship.suite.generator.TestCaseGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose a series of cases. */
public final class GeneratorFlags {

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = FormatNames.class,
            description = "One of ${COMPLETION-CANDIDATES}. Either this or --exercise is needed.")
    private @Nullable Format format;

    @Mixin
    public ExerciseFlag exercise = new ExerciseFlag();

    @Option(names = "--open-cases", description = "Include cases whose answer the judge's statement leaves open.")
    public boolean open;

    @Option(
            names = "--cover",
            description =
                    "Choose the built cases from many, to cover the most situations. So they always are for a variant, and for a seed that generate draws.")
    public boolean cover;

    public Format format() throws UserException {
        return exercise.format(format)
                .orElseThrow(() -> new UserException(
                        "battleship: give --format (" + String.join(", ", new FormatNames()) + ") or --exercise FILE"));
    }

    public TestCaseGenerator generator(long seed) throws UserException {
        return new TestCaseGenerator(format(), seed, open, cover);
    }
}
