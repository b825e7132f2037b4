package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExerciseTest extends InProcess {
    private static final String TINY = """
            based_on: solo
            size: 5
            fleet: [{name: raft, length: 2}]
            wording: {prompt: "", miss: "Splash at {cell}!", hit: Ouch, sunk: "The {ship} is gone.", end: Bye}
            """;
    private static final String GAME = "A1 horizontal\nE5\nA1\nA2\n";
    private static final String ANSWER = "Splash at E5!\nOuch\nThe raft is gone.\nBye\n";

    @Test
    void aFaultyFileEndsTheCommandBeforeAnythingIsWritten() throws Exception {
        tree.with("e.yaml", "size: 12");

        Finished refused = battleship("generate", "--exercise", "e.yaml", "--out", "t");

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).startsWith("e.yaml:1: the key based_on is missing");
        assertThat(tree.path("t")).doesNotExist();
    }

    @Test
    void runPlaysTheVariantThatIsNamedOrLiesAbove() throws Exception {
        tree.with("t/exercise.yaml", TINY)
                .with("t/more/1.in", GAME)
                .with("t/more/2.in", ONE_MISS)
                .with("dry.yaml", "based_on: duel\nwording: {miss: Dry}");

        Finished run = battleship("run", "t/more", "--exercise", "dry.yaml");

        assertThat(run.out()).contains(ANSWER, "Dry\n");
        assertThat(run.err()).contains("t/exercise.yaml: note: this variant applies");
        assertThat(battleship("run", "t", "--exercise", "dry.yaml", "--format", "solo")
                        .code())
                .isEqualTo(2);
    }

    @Test
    void aVariantGoesFromItsFileToAGradedClass() throws Exception {
        tree.with("e.yaml", TINY);
        String model = """
                read bow way; second=$bow; hits=0
                if [ $way = vertical ]; then second=$(echo $bow | tr A-D B-E); else second=$(echo $bow | tr 1-4 2-5); fi
                while read shot; do
                  if [ $shot != $bow ] && [ $shot != $second ]; then echo "Splash at $shot!"
                  elif [ $((hits += 1)) = 1 ]; then echo FIRST
                  else echo "The raft is gone."; echo Bye; exit; fi
                done""";
        student("right", model.replace("FIRST", "OUCH"));
        student("hasty", model.replace("FIRST", "The raft is gone."));

        assertThat(battleship("generate", "--seed", "1", "--exercise", "e.yaml", "--out", "t", "--count", "8")
                        .code())
                .isZero();

        assertThat(tree.read("t/exercise.yaml")).isEqualTo(TINY);
        assertThat(tree.read("t/statement.md"))
                .contains("A1 to E5", "`raft`, 2 cells long", "There are 2 to 25 shots", "The raft is gone.\nBye\n```");
        assertThat(battleship("check", "t").out())
                .contains("solo cases of t/exercise.yaml")
                .doesNotContain("column 10")
                .endsWith("8 of 8 cases valid\n");
        assertThat(grade().out()).contains("a variant of solo (t/exercise.yaml)", "8 of 8 cases passed");
        grade("--submissions", "class", "--feedback", "pages");
        assertThat(tree.read("pages/hasty.html")).contains("--exercise ./exercise.yaml");
        assertThat(each("worst")).isEqualTo(Map.of("hasty", "WA", "right", "AC"));
        assertThat(each("mistake")).containsEntry("hasty", "every-hit-sinks");
        assertThat(battleship("hunt", "--exercise", "e.yaml", "--program", "class/hasty.sh", "--out", "found")
                        .out())
                .contains("reports every hit as a sinking", "--exercise e.yaml");
    }

    @Test
    void generateLeavesNoSuiteUnderAnotherExercise() throws Exception {
        tree.with("t/exercise.yaml", TINY);

        assertThat(battleship("generate", "--format", "solo", "--out", "t").err())
                .contains("t/exercise.yaml: sets another exercise");
        assertThat(tree.files("t")).containsExactly("exercise.yaml");
        assertThat(battleship(
                                "generate",
                                "--exercise",
                                "t/exercise.yaml",
                                "--out",
                                "t",
                                "--count",
                                "1",
                                "--language",
                                "ca")
                        .err())
                .isEqualTo(
                        "warning: this variant of solo has no Catalan wording, so --language ca does not change its answers\n");
    }

    @Test
    void aKeyThatDisagreesWithTheRefereeGetsItsWholeInput() throws Exception {
        String longer = Files.readString(PROJECT.resolve("inputs/solo/shortest-game.in")) + "J10\n";
        tree.with("t/1.in", longer).with("t/1.out", longer);

        Finished run = grade("--program", "cat");

        assertThat(verdicts()).containsValue("AC");
        assertThat(run.out()).contains("the key may be wrong", "exercise.yaml");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "based_on: sonar\nsize: 26\nfleet: [26, 1]\ndistance: manhattan",
                "based_on: solo\nsize: 5\nfleet: [{name: buoy, length: 1}]"
            })
    void loadPlaysAVariant(String yaml) throws Exception {
        tree.with("e.yaml", yaml);

        Finished load = battleship(
                "load",
                "--exercise",
                "e.yaml",
                "--games",
                "50",
                "--concurrent",
                "20",
                "--warmup",
                "0s",
                "--json",
                "r.json");

        assertThat(load.code()).as(load.out() + load.err()).isZero();
    }
}
