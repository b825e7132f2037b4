package battleship.suite.materials;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.suite.generator.SuiteLayout;
import battleship.suite.generator.TestCaseGenerator;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import battleship.support.TestFolder;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteMaterialsTest {
    private static final String DUEL = "based_on: duel";
    private static final String ONE_SHIP = "3 1 place 1 1 0 0 H";

    private final List<String> warnings = new ArrayList<>();
    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void aDuelsStatementHasTheBoundsOfItsCasesAndSettlesTheOpenOnes() throws IOException {
        ExerciseFile file = exercise(DUEL);

        assertThat(new ProblemStatement(file.format(), Language.EN, true).latex())
                .contains("n is from 1 to 200", "0 to 1000 commands", "Commands after a win");
        assertThat(new TestCaseGenerator(file.format(), 1, true).games().limit(100))
                .allSatisfy(game -> {
                    assertThat(game.text().split("\\s+"))
                            .filteredOn(word -> word.matches("-?\\d+"))
                            .allMatch(number -> Math.abs(Integer.parseInt(number)) <= 1000);
                    assertThat(game.setup().size()).isBetween(1, 200);
                });
    }

    @Test
    void onlyTheWrongSolutionsThatACaseCatchesAreWritten() throws IOException {
        write(DUEL, SuiteLayout.KATTIS, ONE_SHIP, "3 1 place 1 3 0 0 H");

        assertThat(tree.files("t/submissions"))
                .containsExactly("accepted/solution.py", "wrong_answer/last_cell_refused.py");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aPackageKeepsTheUsualTimeLimitAndTheExactRule() throws IOException {
        write(DUEL + "\ncompare: exact", SuiteLayout.KATTIS, ONE_SHIP, ONE_SHIP);

        assertThat(new TestFolder(tree.root()).origins("t"))
                .anyMatch(line -> line.contains("case_sensitive space_change_sensitive"))
                .contains("time limit: 2 s (t/domjudge-problem.ini:1)");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void samplesAreGradedOnlyInTheHandoutItself(SuiteLayout layout) throws IOException {
        write(DUEL, layout, ONE_SHIP, ONE_SHIP);
        Files.createDirectory(tree.path("student"));

        assertThat(cases("t")).hasSize(2);
        Files.move(tree.path(layout == SuiteLayout.KATTIS ? "t/attachments" : "t/handout"), tree.path("student/given"));
        assertThat(cases("student/given")).containsExactly("sample-1", "sample-2", "sample-3");
        assertThat(cases("student")).hasSize(3);
    }

    @Test
    void noSampleIsACaseOfTheSuite() throws IOException {
        String sample = exercise(DUEL).format().generator().sample().text();

        write(DUEL, SuiteLayout.PLAIN, sample);

        assertThat(tree.files("t/handout")).hasSize(9);
        for (String file : tree.files("t/handout")) {
            assertThat(tree.read("t/handout/" + file)).doesNotContain(sample);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{based_on: solo, size: 9, compare: game, ships_may_touch: false, fleet: [{name: '#a: \"\\', length: 2}], wording: {end: '', hit: '{ship}!'}}",
                "{based_on: sonar, distance: manhattan, fleet: [1, 3], wording: {water: '~'}}",
                DUEL
            })
    void studentsGetTheSameExerciseWithoutTheTeachersNotes(String yaml) throws IOException {
        write(yaml + " # a note", SuiteLayout.PLAIN);

        ExerciseFile given = ExerciseFile.read(tree.path("t/handout/exercise.yaml"));

        assertThat(given.text()).doesNotContain("a note");
        assertThat(given.format()).isSameAs(exercise(yaml).format());
        assertThat(given.rule()).isEqualTo(exercise(yaml).rule());
    }

    @Test
    void aTeachersOwnHandoutFolderKeepsItsCases() throws IOException {
        tree.with("t/handout/mine.in", ONE_SHIP);

        write(DUEL, SuiteLayout.PLAIN, ONE_SHIP);

        assertThat(cases("t")).containsExactly("1", "handout/mine");
        assertThat(warnings).singleElement().asString().contains("no handout was written");
    }

    @Test
    void aFolderWithCasesOutsideItsDataIsNotMadeAPackage() throws IOException {
        tree.with("t/attachments/mine.in", ONE_SHIP);

        write(DUEL, SuiteLayout.KATTIS, ONE_SHIP);

        assertThat(cases("t")).containsExactly("attachments/mine", "data/secret/1");
        assertThat(warnings).anyMatch(warning -> warning.contains("a package would leave out this case"));
    }

    @Test
    void aTeachersOwnPackageGetsNoSecondStatementOrLimit() throws IOException {
        tree.with("t/problem.yaml", "name: Mine\n");

        write(DUEL, SuiteLayout.KATTIS, ONE_SHIP);

        assertThat(tree.files("t")).allMatch(file -> file.matches("problem.yaml|(data|attachments)/.*"));
        assertThat(warnings).singleElement().asString().contains("taken for your own");
    }

    @Test
    void writingAgainKeepsWhatWasEditedAndRestoresWhatWasRemoved() throws IOException {
        write(DUEL, SuiteLayout.KATTIS, ONE_SHIP);
        List<String> files = tree.files("t");
        tree.with("t/attachments/statement.md", "Mine");
        Files.delete(tree.path("t/problem.yaml"));

        write(DUEL, SuiteLayout.KATTIS, ONE_SHIP);

        assertThat(tree.files("t")).isEqualTo(files);
        assertThat(tree.read("t/attachments/statement.md")).isEqualTo("Mine");
        assertThat(warnings).singleElement().asString().contains("statement.md: warning: it has another text");
    }

    private List<String> cases(String folder) throws IOException {
        TestSuite suite = TestSuite.at(tree.path(folder));
        assertThat(suite.warnings()).isEmpty();
        return suite.cases().stream().map(InputFile::name).toList();
    }

    private ExerciseFile exercise(String yaml) throws IOException {
        return ExerciseFile.read(tree.with("e.yaml", yaml).path("e.yaml"));
    }

    private void write(String yaml, SuiteLayout layout, String... cases) throws IOException {
        ExerciseFile file = exercise(yaml);
        SuiteMaterials materials =
                new SuiteMaterials(new Assignment(file, Language.EN, false, layout), tree.path("t"), warnings::add);
        for (int i = 0; i < cases.length; i++) {
            tree.with(
                    (layout == SuiteLayout.KATTIS ? "t/data/secret/" : "t/") + (i + 1) + layout.inputExtension(),
                    cases[i]);
            materials.add(GameRecord.of(file.format(), cases[i]));
        }
        materials.write(1, false);
    }
}
