package battleship.suite.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.engine.runtime.Engine;
import battleship.game.format.registry.Formats;
import battleship.game.wording.Language;
import battleship.io.error.UserException;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.TestSuite;
import battleship.suite.validation.InputValidation;
import battleship.support.NaiveModel;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteWriterTest {
    private static final Engine ENGINE = new Engine(2);

    private Tree tree;

    @BeforeEach
    void makeTree(@TempDir Path root) {
        tree = new Tree(root);
    }

    @AfterAll
    static void stopEngine() {
        ENGINE.close();
    }

    @ParameterizedTest
    @CsvSource({
        "solo,PLAIN,001-shortest-game.out",
        "sonar,JUTGE,001-every-cell.cor",
        "duel,KATTIS,data/sample/001-smallest-board.ans"
    })
    void eachCaseIsValidAndIsFoundWithItsAnswer(String format, SuiteLayout layout, String firstAnswer)
            throws IOException {
        write(format, 1, layout, 60);

        assertThat(tree.files("")).hasSize(120).contains(firstAnswer);
        TestSuite suite = TestSuite.at(tree.root());
        AnswerFinder answers = new AnswerFinder(suite, null);
        assertThat(suite.warnings()).isEmpty();
        assertThat(suite.cases()).hasSize(60).allSatisfy(input -> {
            assertThat(InputValidation.of(input, game -> {}).problems()).isEmpty();
            assertThat(answers.answerFor(input).orElseThrow().readAll())
                    .asString(UTF_8)
                    .isEqualTo(NaiveModel.answer(Files.readString(input.path())));
        });
    }

    @Test
    void itRepeatsItselfButReplacesNoOtherFile() throws IOException {
        write("duel", 1, SuiteLayout.PLAIN, 60);
        String last = tree.read("060-random.in");

        write("duel", 1, SuiteLayout.PLAIN, 60);

        assertThatThrownBy(() -> write("duel", 2, SuiteLayout.PLAIN, 70))
                .isInstanceOf(UserException.class)
                .hasMessageContaining("nothing was written");
        assertThat(tree.files("")).hasSize(120);
        assertThat(tree.read("060-random.in")).isEqualTo(last);
    }

    private void write(String format, long seed, SuiteLayout layout, int count) throws IOException {
        TestCaseGenerator generator =
                new TestCaseGenerator(Formats.named(format).orElseThrow(), seed, false);
        SuiteWriter writer = new SuiteWriter(generator, tree.root(), layout, Language.EN);
        writer.checkRoom(count, ENGINE);
        writer.write(count, ENGINE, game -> {});
    }
}
