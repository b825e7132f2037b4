package battleship.suite.materials;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.rules.Move;
import battleship.game.wording.Language;
import battleship.suite.generator.SuiteLayout;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the Python programs to the Java rules, validators and models of mistakes. */
class PythonTemplateTest {
    /** Runs a program on many inputs in one process, and gives each run's output and then its exit code. */
    private static final String DRIVER = """
            import io, json, sys
            source, inputs = json.load(sys.stdin.buffer)
            program, results = compile(source, "program", "exec"), []
            for text in inputs:
                sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
                sys.stdout, sys.stderr = io.TextIOWrapper(io.BytesIO(), "ascii"), io.StringIO()
                try:
                    exec(program, {})
                    code = ""
                except SystemExit as exit:
                    code = str(exit.code)
                finally:
                    sys.stderr = sys.__stderr__
                sys.stdout.flush()
                results.append(sys.stdout.buffer.getvalue().decode() + code)
            json.dump(results, sys.__stdout__)
            """;

    private static final String ODD_WORDS = """
            based_on: solo
            size: 11
            ships_may_touch: false
            fleet: [{name: '"a" \\n $size', length: 3}, {name: '{ship} ñ', length: 1}]
            wording: {prompt: '', miss: '{cell} \\', hit: "it's {ship} at {cell}", end: ''}
            """;

    private static final String OTHER_SONAR =
            "{based_on: sonar, size: 6, fleet: [1, 3], ships_may_touch: true, distance: manhattan, wording: {ship: '█'}}";

    @TempDir
    private Path root;

    static Stream<Arguments> exercises() {
        return Stream.of(
                Arguments.of("based_on: solo", Language.EN, true),
                Arguments.of(ODD_WORDS, Language.EN, false),
                Arguments.of("based_on: sonar", Language.CA, false),
                Arguments.of(OTHER_SONAR, Language.ES, false),
                Arguments.of("based_on: duel", Language.EN, true),
                Arguments.of("based_on: duel", Language.EN, false));
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void eachSolutionPrintsWhatItsModelDoes(String yaml, Language language, boolean open) throws Exception {
        Assignment assignment = assignment(yaml, language, open);
        PythonTemplate template = new PythonTemplate(assignment, "solution.py");
        List<GameRecord> games = games(assignment.format())
                .filter(game -> assignment.format().validator().allows(game, open))
                .toList();
        List<String> inputs = games.stream().map(GameRecord::text).toList();

        assertThat(run(template.right(), inputs))
                .isEqualTo(games.stream().map(game -> game.answer(language)).toList());
        assertThat(template.faults()).hasSizeGreaterThanOrEqualTo(3);
        for (PythonTemplate.Fault fault : template.faults()) {
            assertThat(run(template.with(fault), inputs))
                    .as(fault.mistake().code())
                    .isEqualTo(games.stream()
                            .map(game -> game.answer(List.of(fault.model()), language)
                                    .orElseThrow())
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void theValidatorAllowsWhatCheckDoesAndNoLooseSpacing(String yaml, Language language, boolean open)
            throws Exception {
        Assignment assignment = assignment(yaml, language, open);
        Format format = assignment.format();
        String validator = new PythonTemplate(assignment, "validator.py").right();
        List<GameRecord> valid = games(format).toList();
        Random random = new Random(1);
        List<GameRecord> games = valid.stream()
                .flatMap(game -> Stream.of(game, mixed(game, valid.get(random.nextInt(valid.size())), random)))
                .toList();
        String sample = format.generator().sample().text();

        List<String> codes = run(validator, games.stream().map(GameRecord::text).toList());

        assertThat(codes)
                .isEqualTo(games.stream()
                        .map(game -> format.validator().allows(game, open) ? "42" : "43")
                        .toList());
        assertThat(run(
                        validator,
                        List.of(
                                "",
                                "é\n",
                                sample.strip(),
                                sample + "\n",
                                " " + sample,
                                sample.replace("\n", "\r\n"),
                                sample.replace(" ", "  "),
                                sample.replaceFirst("\\d", "0$0"))))
                .containsOnly("43");
    }

    /** The game with one move from the same place in another, which often breaks a rule. */
    private static GameRecord mixed(GameRecord game, GameRecord other, Random random) {
        List<Move> moves = new ArrayList<>(game.moves());
        int shared = Math.min(moves.size(), other.moves().size());
        if (shared > 0) {
            int place = random.nextInt(Math.min(shared, game.format().fleetSize() + 4));
            moves.set(place, other.moves().get(place));
        }
        return game.with(moves);
    }

    private static Stream<GameRecord> games(Format format) {
        Random random = new Random(1);
        return Stream.concat(
                format.generator().builtCases().stream().map(CaseGenerator.BuiltCase::game),
                Stream.generate(() -> format.generator().unusual(random, true)).limit(20));
    }

    private Assignment assignment(String yaml, Language language, boolean open) throws IOException {
        return new Assignment(
                ExerciseFile.read(Files.writeString(root.resolve("e.yaml"), yaml, UTF_8)),
                language,
                open,
                SuiteLayout.KATTIS);
    }

    private static List<String> run(String program, List<String> inputs) throws Exception {
        needs("python3");
        ObjectMapper json = new ObjectMapper();
        Process python = new ProcessBuilder("python3", "-c", DRIVER)
                .redirectErrorStream(true)
                .start();
        json.writeValue(python.getOutputStream(), List.of(program, inputs));
        String results = new String(python.getInputStream().readAllBytes(), UTF_8);
        assertThat(python.waitFor()).as(results).isZero();
        return json.readValue(results, new TypeReference<List<String>>() {});
    }
}
