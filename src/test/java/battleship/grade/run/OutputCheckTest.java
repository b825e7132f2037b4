package battleship.grade.run;

import static battleship.support.Grading.ONE_MISS;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.support.Grading;
import battleship.support.Grading.Graded;
import battleship.support.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputCheckTest {
    private static final String TINY = """
            based_on: solo
            size: 5
            fleet: [{name: raft, length: 2}]
            wording: {prompt: "", miss: "Splash at {cell}!", hit: Ouch, sunk: "The {ship} is gone.", end: Bye}
            """;
    private static final String GAME = "A1 horizontal\nE5\nA1\nA2\n";
    private static final String ANSWER = "Splash at E5!\nOuch\nThe raft is gone.\nBye\n";

    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
    }

    @Test
    void anAnswerThatAloneNamesItsCellIsNotSaidToNameAnother() throws Exception {
        tree.with("t/exercise.yaml", TINY).with("t/1.in", GAME);
        grading.withScript("blind", "read ship; while read shot; do echo \"Splash at $shot!\"; done");

        assertThat(told(grading.run(), "blind"))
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
        miss: 未击中。, hit: 击中。, sunk: 击沉{ship}。, prompt: '', end: '' | 未击中.;击中.;击沉Großes Boot.;击沉Boot.; | is missing
        """)
    void aSlipInATeachersWordsIsNoFaultOfLogic(String wording, String output, String finding) throws Exception {
        String block = wording.replace(", ", "\n  ");
        tree.with(
                        "t/exercise.yaml",
                        "based_on: solo\ncompare: lines\nfleet: [{name: Großes Boot, length: 2}, {name: Boot, length: 1}]\nwording:\n  "
                                + block)
                .with("t/1.in", "A1 h\nC1 h\nE5\nA1\nA2\nC1\n");
        grading.withScript("slips", "printf '" + output.replace(";", "\\n") + "'");

        Graded graded = grading.run();

        assertThat(told(graded, "slips")).contains(finding).doesNotContain(" logic ");
        assertThat(graded.gamesRight("slips")).isEqualTo(finding.equals("is due") ? 0 : 1);
    }

    @Test
    void aDrawingInOtherSymbolsIsQuotedAndNotRead() throws Exception {
        tree.with("t/exercise.yaml", "based_on: sonar\nsize: 5\nfleet: [2]\nwording: {ship: '#', water: '~'}")
                .with("t/1.in", "a1 2 h\n");
        grading.withScript("old", "printf '  12345\\na SSwww\\nb wwwww\\nc wwwww\\nd wwwww\\ne wwwww\\n\\n'");

        Graded graded = grading.run();

        assertThat(told(graded, "old"))
                .contains("`a SSwww` where `a ##~~~` is due")
                .doesNotContain(" logic ");
        assertThat(graded.gamesRight("old")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"Touché, Touch\\351", "Cœur, C\\234ur"})
    void accentsMayBePrintedInWindows1252(String word, String printed) throws Exception {
        tree.with("t/exercise.yaml", TINY.replace("Ouch", word)).with("t/1.in", GAME);
        grading.withScript("latin", "printf '" + ANSWER.replace("Ouch", printed) + "'");

        grading.run().assertAllPass("latin");
    }

    @Test
    void anOutputWithItsExpectedFilesBytesPasses() throws Exception {
        Files.write(tree.with("t/1.in", ONE_MISS).path("t/1.out"), new byte[] {'M', (byte) 0xED, 's', '\r', '\n'});
        grading.withScript("same", "printf 'M\\355s\\r\\n'");

        grading.by(ComparingRule.EXACT).run().assertAllPass("same");
    }

    /** Its findings as one text, each with its kind. */
    private static String told(Graded graded, String student) {
        return graded.findings(student).stream()
                .map(one -> " " + one.kind().label() + " " + one.text())
                .collect(Collectors.joining());
    }
}
