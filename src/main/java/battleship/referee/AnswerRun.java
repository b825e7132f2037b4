package battleship.referee;

import battleship.engine.Engine;
import battleship.engine.Match;
import battleship.format.Format;
import battleship.format.Language;
import battleship.io.Console;
import battleship.io.Messages;
import battleship.io.OutputClosedException;
import battleship.io.Progress;
import battleship.testcase.CaseSource;
import battleship.testcase.TestCase;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** One use of the {@code run} command. */
public final class AnswerRun {

    public record Options(List<Format> formats, Language language) {}

    private final Engine engine;
    private final Options options;
    private final Console console;
    private AnswerStatus worst = AnswerStatus.NONE;
    private long answered;

    public AnswerRun(Engine engine, Options options, Console console) {
        this.engine = engine;
        this.options = options;
        this.console = console;
    }

    public AnswerStatus stream(InputStream stdin) throws IOException {
        Match match = new AnsweredCase(
                CaseSource.stdin(stdin), StdoutDestination.alone(console), options, console, this::count);
        return untilUnread(List.of(match).iterator());
    }

    /** Prints the answers, each under its input's path unless the user named just one file. */
    public AnswerStatus print(List<TestSuite> suites) throws IOException {
        BiFunction<TestSuite, TestCase, Destination> destinations = (suite, input) -> {
            if (suite.kind() != TestSuite.Kind.FILE) {
                return StdoutDestination.under(input.relativePath(), console);
            }
            return suites.size() == 1
                    ? StdoutDestination.alone(console)
                    : StdoutDestination.under(input.shown(), console);
        };
        return untilUnread(matches(suites, destinations, this::count));
    }

    public AnswerStatus save(List<TestSuite> suites, Path folder) throws IOException {
        OutputTree tree = new OutputTree(folder, suites);
        long total = suites.stream().mapToLong(suite -> suite.cases().size()).sum();
        try (Progress progress = new Progress(console, "Answering", total)) {
            Consumer<AnswerStatus> whenDone = status -> {
                count(status);
                progress.step();
            };
            engine.run(matches(suites, (suite, input) -> tree.fileFor(input), whenDone));
        }
        if (answered < total) {
            console.printError(
                    "wrote " + Messages.number(answered) + " of " + Messages.count(total, "output") + " to " + folder);
        }
        return worst;
    }

    private AnswerStatus untilUnread(Iterator<Match> matches) throws IOException {
        try {
            engine.run(matches);
        } catch (OutputClosedException e) {
            // The reader has all it wants, and what went wrong before still counts.
        }
        return worst;
    }

    private Iterator<Match> matches(
            List<TestSuite> suites,
            BiFunction<TestSuite, TestCase, Destination> destinations,
            Consumer<AnswerStatus> whenDone) {
        record Listed(TestSuite suite, TestCase input) {}
        // An iterator over flatMap would make a whole suite's matches at once.
        List<Listed> all = suites.stream()
                .flatMap(suite -> suite.cases().stream().map(input -> new Listed(suite, input)))
                .toList();
        return all.stream()
                .<Match>map(listed -> new AnsweredCase(
                        source(listed.suite(), listed.input()),
                        destinations.apply(listed.suite(), listed.input()),
                        options,
                        console,
                        whenDone))
                .iterator();
    }

    private static CaseSource source(TestSuite suite, TestCase input) {
        boolean pipe = suite.kind() == TestSuite.Kind.FILE && !Files.isRegularFile(input.path());
        return pipe ? CaseSource.live(input) : CaseSource.stored(input);
    }

    private void count(AnswerStatus status) {
        if (status == AnswerStatus.NONE) {
            answered++;
        } else if (status.compareTo(worst) > 0) {
            worst = status;
        }
    }
}
