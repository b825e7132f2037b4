package battleship.game.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.mistakes.Mistake;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.WrongMove;
import battleship.grade.diagnosis.proof.SimulatedProgram;
import battleship.grade.reading.Reading;
import battleship.io.error.UserException;
import battleship.suite.generator.MistakeCoverage;
import battleship.suite.generator.TestCaseGenerator;
import battleship.support.NaiveVariant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class VariantPropertiesTest {
    @Property(seed = "1", tries = 200, shrinking = ShrinkingMode.OFF)
    void casesAreLegalAndAreAnsweredAndReadBackAsTheNaiveModelHasThem(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        NaiveVariant naive = NaiveVariant.random(random);
        Format format = formatOf(naive);
        CaseGenerator generator = format.generator();
        boolean open = random.nextBoolean();

        for (GameRecord game :
                List.of(generator.sample(), generator.random(random, open), generator.unusual(random, open))) {
            String answer = naive.answer(game.text());
            assertThat(format.validator().allows(game, open)).as(naive.yaml()).isTrue();
            assertThat(naive.allowsFleetOf(game.text())).as(naive.yaml()).isTrue();
            assertThat(GameRecord.of(format, game.text()).answer(Language.EN))
                    .as(naive.yaml())
                    .isEqualTo(answer);
            assertThat(Reading.of(format, answer).agreesWith(game.lines()))
                    .as("%s%s", naive.yaml(), answer)
                    .isTrue();
        }
    }

    /** Whatever is made of a sloppy output, a right outcome is never called wrong. */
    @Property(seed = "2", tries = 400, shrinking = ShrinkingMode.OFF)
    void slipsOfWordingAreNeverReadAsWrongOutcomes(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        NaiveVariant naive = NaiveVariant.random(random);
        GameRecord game = formatOf(naive).generator().sample();
        String answer = naive.answer(game.text());

        for (String sloppy : List.of(
                answer.toUpperCase(Locale.ROOT),
                answer.replace("\n", " \r\n"),
                // Where the drawing is made of full stops, one more is one more cell.
                answer.replace("\n", naive.wording().containsValue(".") ? "!\n" : ".\n"),
                "Welcome\n" + answer + "Goodbye\n")) {
            assertThat(WrongMove.in(game, sloppy, Reading.of(game.format(), sloppy), Language.EN, null))
                    .as("%s%s", naive.yaml(), sloppy)
                    .isEmpty();
        }
    }

    @Property(seed = "3", tries = 4, shrinking = ShrinkingMode.OFF)
    void aSuiteIsValidAndCatchesEveryMistakeThatCanShow(@ForAll long seed) throws IOException {
        NaiveVariant naive = NaiveVariant.random(new Random(seed));
        Format format = formatOf(naive);
        MistakeCoverage coverage = new MistakeCoverage(format);

        new TestCaseGenerator(format, seed, false).games().limit(60).forEach(game -> {
            assertThat(format.validator().validate(game)).as(naive.yaml()).isEmpty();
            assertThat(naive.allowsFleetOf(game.text())).as(naive.yaml()).isTrue();
            coverage.add(game);
        });

        assertThat(coverage.tally().missed()).as(naive.yaml()).allMatch(Mistake::open);
    }

    @Property(seed = "4", tries = 40, shrinking = ShrinkingMode.OFF)
    void aKnownMistakeIsNamedUnderAnyWording(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        NaiveVariant drawn = NaiveVariant.random(random);
        NaiveVariant naive = new NaiveVariant(
                drawn.basedOn(), 8, drawn.names(), List.of(4, 2, 3), drawn.touch(), drawn.manhattan(), drawn.wording());
        Assume.that(
                !naive.basedOn().equals("sonar") || naive.wording().get("miss").contains("{distance}"));
        Format format = formatOf(naive);
        String code = Map.of("solo", "every-hit-sinks", "sonar", "hit-cell-erased", "duel", "any-sinking-wins")
                .get(format.name());
        Mistake mistake = format.mistakes().stream()
                .filter(one -> one.code().equals(code))
                .findFirst()
                .orElseThrow();
        List<GameRecord> games = Stream.generate(() -> format.generator().random(random, false))
                .limit(12)
                .toList();
        SimulatedProgram program = new SimulatedProgram(
                game -> game.answer(mistake.variants(), Language.EN).orElse(""),
                game -> game.lines(mistake.variants()).isEmpty());

        assertThat(program.claims(games)).as(naive.yaml()).containsExactly(new Claim.KnownMistake(mistake, ""));
    }

    /** Random words now and then make two lines alike, and then there is no variant to try. */
    private static Format formatOf(NaiveVariant naive) throws IOException {
        Path file = Files.writeString(Files.createTempFile("variant", ".yaml"), naive.yaml());
        try {
            return ExerciseFile.read(file).format();
        } catch (UserException refusal) {
            Assume.that(!refusal.getMessage().contains("have the same wording"));
            throw new AssertionError(naive.yaml(), refusal);
        } finally {
            Files.delete(file);
        }
    }
}
