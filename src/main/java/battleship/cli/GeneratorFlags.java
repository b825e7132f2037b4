package battleship.cli;

import battleship.format.Format;
import battleship.io.UserException;
import battleship.testgen.TestCaseGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose a series of cases. */
final class GeneratorFlags {

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = FormatNames.class,
            description = "One of ${COMPLETION-CANDIDATES}. Either this or --exercise is needed.")
    private @Nullable Format format;

    @Mixin
    ExerciseFlag exercise = new ExerciseFlag();

    @Option(names = "--open-cases", description = "Include cases whose answer the judge's statement leaves open.")
    boolean open;

    @Option(
            names = "--cover",
            description =
                    "Choose the built cases from many, to cover the most situations. So they always are for a variant, and for a seed that generate draws.")
    boolean cover;

    Format format() throws UserException {
        return exercise.format(format)
                .orElseThrow(() -> new UserException(
                        "battleship: give --format (" + String.join(", ", new FormatNames()) + ") or --exercise FILE"));
    }

    TestCaseGenerator generator(long seed) throws UserException {
        return new TestCaseGenerator(format(), seed, open, cover);
    }
}
