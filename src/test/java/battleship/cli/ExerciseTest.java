package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    void anAnswerThatAloneNamesItsCellIsNotSaidToNameAnother() throws Exception {
        tree.with("t/exercise.yaml", TINY).with("t/1.in", GAME);
        student("blind", "read ship; while read shot; do echo \"Splash at $shot!\"; done");

        assertThat(grade("--program", "class/blind.sh").out())
                .contains("reports a miss where a hit is due")
                .doesNotContain("another cell");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        miss: Kein Treffer., hit: Treffer., sunk: Weg, prompt: '', end: '' | Nicht Treffer.;Treffer.;Weg;Weg; | is due
        miss: '{cell} kein Treffer', hit: '{cell} Treffer auf {ship}', sunk: Weg, prompt: '', end: '' | E5 kein Treffer;A1 Treffer;Weg;Weg; | is due
        miss: Wirklich nicht getroffen, hit: Bumm, sunk: Weg, prompt: '', end: '' | Wirklich getroffen;Bumm;Weg;Weg; | is due
        miss: 'Treffer? Nein.', hit: 'Treffer auf {ship}', sunk: Weg, prompt: '', end: '' | Treffer? Nein.;Treffer;Weg;Weg; | is due
        miss: 'Sorry! You missed.', hit: 'Hit on the {ship}', sunk: 'You sank the {ship}! Well done!', prompt: '', end: '' | You missed.;Hit the Großes Boot;You sank the Großes Boot!;You sank the Boot!; | is due
        miss: 'Daneben: kein Treffer.', hit: 'Treffer: nicht versenkt.', sunk: 'Treffer: versenkt.', prompt: '', end: '' | Daneben.;Treffer.;Versenkt.;Versenkt.; | is due
        miss: Raté, hit: Touché, sunk: Coulé, prompt: '', end: '' | Rate\u0301;Touché;Coulé;Coulé; | The accents look the same, but are made of other characters
        miss: Nein, hit: Ja, sunk: '{ship} weg', prompt: '', end: '' | Nein;Ja;Grosses Boot weg;Boot weg; | is due
        miss: No, hit: Yes, sunk: Gone, prompt: 'Where is {ship}?', end: '' | Where is Großes Boot?Where is Boot?No;Yes;Gone;Gone; | No line end is printed after a prompt
        miss: 未击中。, hit: 击中。, sunk: 击沉{ship}。, prompt: '', end: '' | 未击中.;击中.;击沉Großes Boot.;击沉Boot.; | Every outcome is right
        """)
    void aSlipInATeachersWordsIsNoFaultOfLogic(String wording, String output, String finding) throws Exception {
        String block = wording.replace(", ", "\n  ");
        tree.with(
                        "t/exercise.yaml",
                        "based_on: solo\ncompare: lines\nfleet: [{name: Großes Boot, length: 2}, {name: Boot, length: 1}]\nwording:\n  "
                                + block)
                .with("t/1.in", "A1 h\nC1 h\nE5\nA1\nA2\nC1\n");
        student("slips", "printf '" + output.replace(";", "\\n") + "'");

        assertThat(grade("--program", "class/slips.sh").out().replaceAll("\\s+", " "))
                .contains(finding)
                .doesNotContain(" logic ");
    }

    @Test
    void aDrawingInOtherSymbolsIsQuotedAndNotRead() throws Exception {
        tree.with("t/exercise.yaml", "based_on: sonar\nsize: 5\nfleet: [2]\nwording: {ship: '#', water: '~'}")
                .with("t/1.in", "a1 2 h\n");
        student("old", "printf '  12345\\na SSwww\\nb wwwww\\nc wwwww\\nd wwwww\\ne wwwww\\n\\n'");

        assertThat(grade("--program", "class/old.sh").out())
                .contains("`a SSwww` where `a ##~~~` is due")
                .doesNotContain("Every outcome is right", "logic");
    }

    @ParameterizedTest
    @CsvSource({"Touché, Touch\\351", "Cœur, C\\234ur"})
    void accentsMayBePrintedInWindows1252(String word, String printed) throws Exception {
        tree.with("t/exercise.yaml", TINY.replace("Ouch", word)).with("t/1.in", GAME);
        student("latin", "printf '" + ANSWER.replace("Ouch", printed) + "'");

        assertThat(grade("--program", "class/latin.sh").code()).isZero();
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

    @Test
    void anOutputWithItsExpectedFilesBytesPasses() throws Exception {
        Files.write(tree.with("t/1.in", ONE_MISS).path("t/1.out"), new byte[] {'M', (byte) 0xED, 's', '\r', '\n'});
        student("same", "printf 'M\\355s\\r\\n'");

        grade("--submissions", "class", "--compare", "exact");

        assertAllPass("same");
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
