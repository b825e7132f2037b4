package battleship.run;

import battleship.cases.Case;
import battleship.cases.Suite;
import battleship.engine.Engine;
import battleship.engine.Match;
import battleship.engine.Source;
import battleship.format.Format;
import battleship.format.Language;
import battleship.terminal.OutputClosed;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
import battleship.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** One use of the {@code run} command. */
public final class Run {

    public record Options(List<Format> formats, Language language) {}

    private final Engine engine;
    private final Options options;
    private final Screen screen;
    private Trouble worst = Trouble.NONE;
    private long answered;

    public Run(Engine engine, Options options, Screen screen) {
        this.engine = engine;
        this.options = options;
        this.screen = screen;
    }

    public Trouble stream(InputStream stdin) throws IOException {
        Match match = new Answering(Source.stdin(stdin), Printed.alone(screen), options, screen, this::count);
        return untilUnread(List.of(match).iterator());
    }

    /** Prints the answers, each under its input's path unless the user named just one file. */
    public Trouble print(List<Suite> suites) throws IOException {
        BiFunction<Suite, Case, Destination> destinations = (suite, input) -> {
            if (suite.kind() != Suite.Kind.FILE) {
                return Printed.under(input.relativePath(), screen);
            }
            return suites.size() == 1 ? Printed.alone(screen) : Printed.under(input.shown(), screen);
        };
        return untilUnread(matches(suites, destinations, this::count));
    }

    public Trouble save(List<Suite> suites, Path folder) throws IOException {
        OutputTree tree = new OutputTree(folder, suites);
        long total = suites.stream().mapToLong(suite -> suite.cases().size()).sum();
        try (Progress progress = new Progress(screen, "Answering", total)) {
            Consumer<Trouble> whenDone = trouble -> {
                count(trouble);
                progress.step();
            };
            engine.run(matches(suites, (suite, input) -> tree.fileFor(input), whenDone));
        }
        if (answered < total) {
            screen.tell("wrote " + Words.number(answered) + " of " + Words.count(total, "output") + " to " + folder);
        }
        return worst;
    }

    private Trouble untilUnread(Iterator<Match> matches) throws IOException {
        try {
            engine.run(matches);
        } catch (OutputClosed e) {
            // The reader has all it wants, and what went wrong before still counts.
        }
        return worst;
    }

    private Iterator<Match> matches(
            List<Suite> suites, BiFunction<Suite, Case, Destination> destinations, Consumer<Trouble> whenDone) {
        record Listed(Suite suite, Case input) {}
        // An iterator over flatMap would make a whole suite's matches at once.
        List<Listed> all = suites.stream()
                .flatMap(suite -> suite.cases().stream().map(input -> new Listed(suite, input)))
                .toList();
        return all.stream()
                .<Match>map(listed -> new Answering(
                        source(listed.suite(), listed.input()),
                        destinations.apply(listed.suite(), listed.input()),
                        options,
                        screen,
                        whenDone))
                .iterator();
    }

    private static Source source(Suite suite, Case input) {
        boolean pipe = suite.kind() == Suite.Kind.FILE && !Files.isRegularFile(input.path());
        return pipe ? Source.live(input) : Source.stored(input);
    }

    private void count(Trouble trouble) {
        if (trouble == Trouble.NONE) {
            answered++;
        } else if (trouble.compareTo(worst) > 0) {
            worst = trouble;
        }
    }
}
