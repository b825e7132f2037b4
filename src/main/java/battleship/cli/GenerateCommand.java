package battleship.cli;

import battleship.cli.flags.GeneratorFlags;
import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.LanguageFlag;
import battleship.cli.flags.Quantities;
import battleship.engine.runtime.Engine;
import battleship.game.format.Format;
import battleship.io.console.Console;
import battleship.io.console.Progress;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.suite.generator.ExerciseWriter;
import battleship.suite.generator.SeedFile;
import battleship.suite.generator.SuiteLayout;
import battleship.suite.generator.SuiteWriter;
import battleship.suite.generator.TestCaseGenerator;
import battleship.suite.materials.Assignment;
import battleship.suite.materials.SuiteMaterials;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Write a suite of inputs and expected files, built cases first, and a handout for students.",
        footer = {
            "  battleship generate --format sonar --out tests",
            "  battleship generate --format solo --out problem --layout kattis --count 100",
            "  battleship generate --exercise exercise.yaml --out tests"
        })
final class GenerateCommand implements Subcommand {

    @Mixin
    private GeneratorFlags generation = new GeneratorFlags();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write to.")
    private Path out = Path.of("");

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The same seed gives the same cases (default: drawn once for each folder).")
    private @Nullable Long givenSeed;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "How many cases (default: 60).")
    private int count = TestCaseGenerator.DEFAULT_SIZE;

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            description =
                    "${COMPLETION-CANDIDATES} (default: plain, NAME.in beside NAME.out). kattis is a whole package for Kattis or DOMjudge.")
    private SuiteLayout layout = SuiteLayout.PLAIN;

    @Mixin
    private LanguageFlag language = new LanguageFlag();

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Override
    public int run(Console console) throws IOException {

        try (Engine engine = new Engine(jobs.count)) {
            Format format = generation.format();
            format.warningFor(language.chosen).ifPresent(console::printError);
            ExerciseWriter exercise = new ExerciseWriter(format, generation.exercise.file(), out, layout);
            exercise.checkRoom();
            SeedFile kept = new SeedFile(out, layout);
            long seed = givenSeed != null ? givenSeed : kept.readOrDraw();
            // The usual built cases are the same for every seed, so students could make them too.
            generation.cover |= givenSeed == null;
            TestCaseGenerator generator = generation.generator(seed);
            SuiteWriter writer = new SuiteWriter(generator, out, layout, language.chosen);
            boolean inUse = Files.exists(out);
            writer.checkRoom(count, engine);
            // First, so that a run that is cut short leaves no cases that would be taken for another game's.
            Optional<SuiteMaterials> materials = exercise.write(language.chosen, console::printError)
                    .map(file -> new SuiteMaterials(
                            new Assignment(file, language.chosen, generation.open, layout), out, console::printError));
            if (givenSeed == null) {
                kept.write(seed);
            }
            try (Progress progress = new Progress(console, "Generating", count)) {
                writer.write(count, engine, game -> {
                    materials.ifPresent(told -> told.add(game));
                    progress.step();
                });
            }
            List<String> written = materials.isPresent()
                    ? materials.get().write(seed, generation.exercise.file().isPresent())
                    : List.of();
            if (inUse) {
                warnOfWhatIsGraded(console);
            }
            long built = Math.min(count, generator.builtCount());
            console.print("Wrote " + Messages.count(count, format.name() + " case") + " to "
                    + Escaper.of(out.toString()) + ": " + built + " of the " + generator.builtCount()
                    + " built ones" + (count > built ? ", and " + Messages.number(count - built) + " random\n" : "\n"));
            written.forEach(console::printLine);
            if (givenSeed == null) {
                console.printLine("The seed is " + seed + ", with --cover. It is in "
                        + Escaper.of(kept.path().toString()) + "; keep it from students.");
            }
            return ExitCode.ALL_WELL;
        }
    }

    private void warnOfWhatIsGraded(Console console) throws IOException {
        if (layout != SuiteLayout.KATTIS && TestSuite.isKattisPackage(out)) {
            console.printError(
                    out
                            + ": warning: it is a Kattis package, so a grading of this folder will leave out the new cases; give --layout kattis, or choose another --out");
            return;
        }
        int others = TestSuite.casesIn(out).size() - count;
        if (others > 0) {
            console.printError(out + ": warning: it also holds " + Messages.count(others, "other case")
                    + ", which a grading of this folder will include");
        }
    }
}
