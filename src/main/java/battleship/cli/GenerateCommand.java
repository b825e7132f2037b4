package battleship.cli;

import battleship.author.Curriculum;
import battleship.author.Generator;
import battleship.author.Layout;
import battleship.cases.Refusal;
import battleship.cases.Suite;
import battleship.engine.Engine;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
import battleship.text.Visible;
import battleship.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Write a suite of inputs and expected files: built cases first, then random ones.",
        footer = {
            "  battleship generate --format sonar --out tests",
            "  battleship generate --format solo --out problem --layout kattis --count 100"
        })
final class GenerateCommand implements Callable<Integer> {

    @Mixin
    private SeriesOptions series = new SeriesOptions();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write to.")
    private Path out = Path.of("");

    @Option(names = "--count", paramLabel = "N", description = "How many cases (default: 60).")
    private long count = Curriculum.DEFAULT_SIZE;

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            completionCandidates = LowerCaseNames.Layouts.class,
            description = "${COMPLETION-CANDIDATES} (default: plain, NAME.in beside NAME.out).")
    private Layout layout = Layout.PLAIN;

    @Mixin
    private LanguageOption language = new LanguageOption();

    @Mixin
    private JobsOption jobs = new JobsOption();

    private final Screen screen;

    GenerateCommand(Screen screen) {
        this.screen = screen;
    }

    @Override
    public Integer call() throws IOException {
        if (count < 1) {
            throw new Refusal("battleship generate: --count must be at least 1");
        }
        try (Engine engine = new Engine(jobs.count)) {
            Curriculum curriculum = new Curriculum(series.format(), series.seed, series.open);
            Generator generator = new Generator(curriculum, out, layout, language.chosen);
            boolean inUse = Files.exists(out);
            generator.checkRoom(count, engine);
            try (Progress progress = new Progress(screen, "Generating", count)) {
                generator.write(count, engine, progress::step);
            }
            long others = inUse ? Suite.at(out).cases().size() - count : 0;
            if (others > 0) {
                screen.tell(out + ": warning: it also holds " + Words.count(others, "other case")
                        + ", which will be graded with these");
            }
            long built = Math.min(count, curriculum.builtCount());
            screen.print("Wrote " + Words.count(count, series.format().name() + " case") + " to "
                    + Visible.of(out.toString()) + ": " + built + " of the " + curriculum.builtCount()
                    + " built ones, and " + Words.number(count - built) + " random\n");
            return ExitCode.ALL_WELL;
        }
    }
}
