package battleship.answer;

import battleship.engine.runtime.Engine;
import battleship.engine.runtime.Job;
import battleship.game.exercise.Exercises;
import battleship.game.format.Format;
import battleship.game.wording.Language;
import battleship.io.console.Console;
import battleship.io.console.Progress;
import battleship.io.error.OutputClosedException;
import battleship.io.message.Messages;
import battleship.suite.testcase.CaseSource;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One use of the {@code run} command. Each way to use it returns the status of its worst case.
 *
 * @param format null if it is to be told from each case
 */
public record AnswerRun(Engine engine, @Nullable Format format, Language language, Console console) {
    public AnswerStatus stream(InputStream stdin) throws IOException {
        Set<AnswerStatus> statuses = EnumSet.of(AnswerStatus.ANSWERED);
        untilStdoutCloses(Stream.of(new AnsweredCase(
                this,
                CaseSource.stdin(stdin),
                formatsUnder(Exercises.STANDARD),
                new StdoutDestination(console, null),
                statuses::add)));
        return Collections.max(statuses);
    }

    /** Prints the answers, each under its input's path unless the user named just one file. */
    public AnswerStatus print(List<TestSuite> suites) throws IOException {
        Set<AnswerStatus> statuses = EnumSet.of(AnswerStatus.ANSWERED);
        BiFunction<TestSuite, InputFile, Destination> stdout = (suite, input) -> new StdoutDestination(
                console,
                suite.kind() != TestSuite.Kind.FILE ? input.relativePath() : suites.size() == 1 ? null : input.shown());
        untilStdoutCloses(jobs(suites, stdout, statuses::add));
        return Collections.max(statuses);
    }

    public AnswerStatus save(List<TestSuite> suites, Path folder) throws IOException {
        OutputTree tree = new OutputTree(folder, suites);
        long total = suites.stream().mapToLong(suite -> suite.cases().size()).sum();
        Map<AnswerStatus, Long> counts = new EnumMap<>(Map.of(AnswerStatus.ANSWERED, 0L));
        try (Progress progress = new Progress(console, "Answering", total)) {
            Consumer<AnswerStatus> whenDone = status -> {
                counts.merge(status, 1L, Long::sum);
                progress.step();
            };
            engine.run(jobs(suites, (suite, input) -> tree.fileFor(input), whenDone), engine.window());
        }
        long written = counts.getOrDefault(AnswerStatus.ANSWERED, 0L);
        if (written < total) {
            console.printError(
                    "wrote " + Messages.number(written) + " of " + Messages.count(total, "output") + " to " + folder);
        }
        return Collections.max(counts.keySet());
    }

    private List<Format> formatsUnder(Exercises exercises) {
        return format == null ? exercises.formats() : List.of(exercises.variantOf(format));
    }

    private void untilStdoutCloses(Stream<Job> jobs) throws IOException {
        try {
            engine.run(jobs, engine.window());
        } catch (OutputClosedException e) {
            // The reader has all it wants, and what went wrong before still counts.
        }
    }

    private Stream<Job> jobs(
            List<TestSuite> suites,
            BiFunction<TestSuite, InputFile, Destination> destinations,
            Consumer<AnswerStatus> whenDone) {
        record Listed(TestSuite suite, InputFile input) {}
        // An iterator over flatMap would make a whole suite's jobs at once.
        List<Listed> all = suites.stream()
                .flatMap(suite -> suite.cases().stream().map(input -> new Listed(suite, input)))
                .toList();
        return all.stream().map(listed -> {
            boolean pipe = listed.suite.kind() == TestSuite.Kind.FILE && !Files.isRegularFile(listed.input.path());
            CaseSource source = pipe ? CaseSource.live(listed.input) : CaseSource.stored(listed.input);
            return new AnsweredCase(
                    this,
                    source,
                    formatsUnder(listed.input.folder().exercises()),
                    destinations.apply(listed.suite, listed.input),
                    whenDone);
        });
    }
}
