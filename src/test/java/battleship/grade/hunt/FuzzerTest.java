package battleship.grade.hunt;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.runtime.Engine;
import battleship.game.exercise.ComparingRule;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.pipeline.Pipeline;
import battleship.grade.pipeline.SkipRules;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.selection.ProgramLoader;
import battleship.grade.verdict.Verdict;
import battleship.io.console.Console;
import battleship.io.text.Bytes;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.RunQueue;
import battleship.program.scheduler.Scheduler;
import battleship.program.scheduler.Worker;
import battleship.program.submission.Submissions;
import battleship.suite.checker.Checker;
import battleship.suite.generator.TestCaseGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hunts in a real program that was written apart from the referee. One Python process does all its runs. */
class FuzzerTest {
    private static final String SERVER = """
            import contextlib, io, sys
            source = open("src/test/resources/students/student.py").read()
            programs = {}
            for request in sys.stdin:
                mistake, case = request.split(":")
                if mistake not in programs:
                    programs[mistake] = compile(source.replace('mistake = ""', f'mistake = "{mistake}"'), "student", "exec")
                sys.stdin, out, code = io.StringIO(case), io.StringIO(), 0
                with contextlib.redirect_stdout(out):
                    try:
                        exec(programs[mistake], {})
                    except Exception:
                        code = 1
                print(code, out.getvalue().replace("\\n", "/"), flush=True)
            """;
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(1), 1 << 30, 1 << 20);
    private static final Console SILENT =
            new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false, false);

    private static Process python;
    private final Engine engine = new Engine(1);

    @BeforeAll
    static void startPython() throws IOException {
        needs("python3");
        python = new ProcessBuilder("python3", "-c", SERVER)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    @AfterAll
    static void stopPython() {
        if (python != null) {
            python.destroy();
        }
    }

    @AfterEach
    void stopEngine() {
        engine.close();
    }

    static Stream<Object[]> mistakes() {
        return Formats.ALL.stream()
                .flatMap(format -> format.mistakes().stream()
                        .map(mistake -> new Object[] {format.name(), mistake.code(), mistake.open()}));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("mistakes")
    void findsShrinksAndNamesEachKnownMistake(String name, String code, boolean open) throws IOException {
        Format format = Formats.named(name).orElseThrow();
        JudgingOptions options = new JudgingOptions(
                Checker.of(ComparingRule.LINES),
                null,
                false,
                LIMITS,
                new SandboxSettings(SandboxMode.OFF),
                SkipRules.NONE,
                false);
        // A mistake in wording alone does not end the search.
        Duration budget = code.matches("no-.*|prompts-.*|header-.*") ? Duration.ofMillis(1) : Duration.ofMinutes(1);
        Fuzzer fuzzer =
                new Fuzzer(new TestCaseGenerator(format, 1, open), budget, options, new Pipeline(engine), SILENT);

        Counterexample found = fuzzer.search(programWith(code)).counterexample().orElseThrow();

        assertThat(found.findings())
                .extracting(finding -> finding.mistake() == null
                        ? finding.text()
                        : finding.mistake().code())
                .containsExactly(code);
        assertThat(found.minimal()).isTrue();
        assertThat(found.game().moves())
                .hasSizeLessThanOrEqualTo(
                        Map.of("sonar", 10 + 2, "duel", 5, "solo", 5 + 18).get(name));
        assertThat(format.validator().allows(found.game(), open)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"solo", "sonar", "duel"})
    void aCorrectProgramPassesEveryBuiltCaseAndHundredsOfRandomOnes(String name) throws IOException {
        Stream<PreparedTestCase> cases = new TestCaseGenerator(
                        Formats.named(name).orElseThrow(), 1, true)
                .games()
                .limit(300)
                .map(game -> PreparedTestCase.of(game, Checker.of(ComparingRule.EXACT), null));
        List<Verdict> verdicts = new ArrayList<>();

        new Pipeline(engine).findFirst(programWith(""), cases, result -> !verdicts.add(result.verdict()), () -> true);

        assertThat(verdicts).hasSize(300).containsOnly(Verdict.AC);
    }

    private SubmittedProgram programWith(String mistake) throws IOException {
        Behavior<Worker.Command> worker = Behaviors.receiveMessage(command -> {
            Worker.Run run = (Worker.Run) command;
            run.reply(
                    run.exchange() instanceof Exchange.WholeInput whole
                            ? answer(mistake, whole.input().readAll())
                            : new RunOutcome.Built(""));
            return Behaviors.same();
        });
        ActorRef<Scheduler.Command> scheduler = engine.actors()
                .spawn(Scheduler.create(Duration.ZERO, notice -> {}), "scheduler")
                .ref();
        scheduler.tell(new Scheduler.Join(1, worker));
        LanguageTable languages = new LanguageTable(List.of());
        return new ProgramLoader(engine, secrets -> new RunQueue(scheduler), LIMITS, languages, Map.of())
                .load(Submissions.one("true", languages), List.of(), List.of())
                .get(0)
                .join()
                .program();
    }

    private static synchronized RunOutcome answer(String mistake, byte[] input) throws IOException {
        python.outputWriter(UTF_8)
                .append(mistake + ":" + new String(input, UTF_8).replace('\n', ' ') + "\n")
                .flush();
        String[] reply = python.inputReader(UTF_8).readLine().split(" ", 2);
        return new RunOutcome.Ran(new RunResult(
                RunResult.End.EXITED,
                Integer.parseInt(reply[0]),
                Bytes.of(reply[1].replace('/', '\n').getBytes(UTF_8)),
                "",
                Usage.NONE));
    }
}
