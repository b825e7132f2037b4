package battleship.suite.testcase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.error.UserException;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestSuiteTest {

    private static final int CRC_IN_DIRECTORY = 16;
    private static final int SIZE_IN_DIRECTORY = 24;

    private Tree tree;

    @BeforeEach
    void makeTree(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void listsCasesInNaturalOrder() throws IOException {
        tree.withEmpty("10.in", "2.in", "a-1.in", "a.in", "B.IN", "c/1.inp", "c10/input00.txt", "c9/1.in", "02.in");

        assertThat(names("")).containsExactly("02", "2", "10", "a", "a-1", "B", "c/1", "c9/1", "c10/input00");
    }

    @Test
    void passesOverWhatIsNoCase() throws IOException {
        tree.withEmpty(
                        "README.md",
                        "__MACOSX/a.in",
                        "._a.in",
                        ".git/b.in",
                        "input-notes.txt",
                        "data/invalid_input/1.in")
                .withEmpty("data/secret/1.in", "invalid_moves/1.in");

        assertThat(names("")).containsExactly("data/secret/1", "invalid_moves/1");
    }

    @Test
    void keepsTheExtensionWhereItAloneTellsCasesApart() throws IOException {
        tree.withEmpty("a.in", "a.inp", "b.in");

        assertThat(names("")).containsExactly("a.in", "a.inp", "b");
    }

    @Test
    void searchesFoldersThatAreNamedLikeTestFiles() throws IOException {
        tree.withEmpty("1.in", "week.out/2.in", "set.in/3.in");

        assertThat(names("")).containsExactly("1", "set.in/3", "week.out/2");
    }

    @Test
    void pairsThroughALinkButNotWithARivalsAnswer() throws IOException {
        tree.withEmpty("k/inputs/a.in", "k/inputs/a.inp", "k/outputs/a.cor").withLink("link", "k/inputs");

        assertThat(expectedFiles("link", null)).containsExactly("none", "k/outputs/a.cor");
    }

    @Test
    void findingNothingSaysWhatWasLookedFor() {
        tree.withEmpty("notes.txt");

        assertThatThrownBy(() -> names(""))
                .hasMessageContaining("no cases found; looked for *.in, *.inp and input*.txt");
    }

    @Test
    void followsLinksButNotInCircles() throws IOException {
        tree.withEmpty("t/a.in", "more/b.in")
                .withLink("t/linked", "../more")
                .withLink("t/sub/back", "..")
                .withLink("t/self.in", "self.in");

        TestSuite suite = TestSuite.at(tree.path("t"));

        assertThat(suite.cases()).extracting(InputFile::name).containsExactly("a", "linked/b", "self");
        assertThat(suite.warnings()).singleElement().asString().contains("sub/back", "loops");
        assertThatThrownBy(() -> suite.cases().get(2).open()).hasMessageContaining("loops or leads nowhere");
    }

    @ParameterizedTest
    @CsvSource({
        "inputs,               inputs/solo/a.in,      outputs/solo/a.out",
        "inputs/solo,          inputs/solo/a.in,      outputs/solo/a.out",
        "inputs/solo/a.in,     inputs/solo/a.in,      outputs/solo/a.out",
        ".,                    inputs/a.in,           outputs/a.out",
        "t,                    t/Inputs/a.in,         t/outputs/a.out",
        "t,                    t/a.in,                t/a.out",
        "t,                    t/a.IN,                t/a.Out",
        "t,                    t/a.b.in,              t/a.b.out",
        "t,                    t/data/secret/g/a.in,  t/data/secret/g/a.ans",
        "t,                    t/a.inp,               t/a.cor",
        "t,                    t/input00.txt,         t/output00.txt",
        "t,                    t/Input00.TXT,         t/Output00.txt",
        "t,                    t/input/input07.txt,   t/output/output07.txt",
        "t/input,              t/input/input07.txt,   t/output/output07.txt",
        "t,                    t/input_small_1.txt,   t/output_small_1.txt",
        "t,                    t/in1.txt,             t/out1.txt",
        "t,                    t/a.in,                t/a.expected",
        "t,                    t/01,                  t/01.a"
    })
    void pairsByEveryConvention(String named, String input, String expected) throws IOException {
        tree.withEmpty(input, expected);

        assertThat(expectedFiles(named, null)).containsExactly(expected);
    }

    @Test
    void takesConventionsSideBySideAndWarnsOfWhatOnlyLooksLikeACase() throws IOException {
        tree.withEmpty("input1.txt", "output1.txt", "input_small_1.txt", "output_small_1.txt", "lost.out", "README.md")
                .withEmpty("b.in", "b.result")
                .with("game.txt", "3\n1\nattack 1 0 0\n");

        assertThat(names("")).containsExactly("b", "input1", "input_small_1");
        assertThat(TestSuite.at(tree.root()).warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).endsWith("no input goes with lost.out"),
                        warning -> assertThat(warning)
                                .contains("passed over b.result", "game.txt")
                                .doesNotContain("README"));
    }

    @Test
    void mixedConventionsAreNotPairedCrosswiseOrIgnored() throws IOException {
        tree.withEmpty("input1.txt", "output1.txt", "in1.txt", "out1.txt", "expected1.txt", "1.out.txt");

        assertThat(names("")).containsExactly("in1", "input1");
        assertThat(expectedFiles("", null)).containsExactly("out1.txt", "output1.txt");
        assertThat(TestSuite.at(tree.root()).warnings())
                .singleElement()
                .asString()
                .contains("passed over 1.out.txt, expected1.txt");
    }

    @Test
    void prefersTheJudgesOwnExtension() throws IOException {
        tree.withEmpty("a.in", "a.out", "a.ans", "b.in", "b.inp", "b.out", "b.cor", "c.in", "d.in", "d.cor");

        assertThat(expectedFiles("", null)).containsExactly("a.ans", "b.out", "b.cor", "none", "d.cor");
    }

    @Test
    void aChosenFolderIsTheOnlyOneLookedIn() throws IOException {
        tree.withEmpty("t/s/a.in", "t/s/a.out", "t/s/b.in", "t/s/b.out", "key/s/a.out");

        assertThat(expectedFiles("t", tree.path("key"))).containsExactly("key/s/a.out", "none");
    }

    @Test
    void readsAZipWithWindowsNames() throws IOException {
        tree.withZip("t.ZIP", "inputs\\a.in", "", "./outputs/a.out", "", "__MACOSX/._a.in", "");

        TestSuite suite = TestSuite.at(tree.path("t.ZIP"));
        InputFile only = suite.cases().get(0);

        assertThat(suite.cases()).extracting(InputFile::name).containsExactly("inputs/a");
        assertThat(new AnswerFinder(suite, null).answerFor(only).orElseThrow().shown())
                .isEqualTo(tree.path("t.ZIP/outputs/a.out").toString());
    }

    @Test
    void refusesAZipThatReachesOutside() throws IOException {
        tree.withZip("t.zip", "../escaped.in", "");

        assertThatThrownBy(() -> names("t.zip")).hasMessageContaining("points outside the archive");
    }

    @Test
    void refusesAZipThatIsTooLargeOrLiesOrIsDamaged() throws IOException {
        assertZipRefused(SIZE_IN_DIRECTORY, (1 << 30) + 1, "unpacks past the limit of 1 GiB");
        assertZipRefused(SIZE_IN_DIRECTORY, 10, "unpacks past the size that the zip states");
        assertZipRefused(CRC_IN_DIRECTORY, 0, "damaged");
        tree.with("t.zip", "no zip");
        assertThatThrownBy(() -> names("t.zip")).hasMessageContaining("not a zip");
    }

    private void assertZipRefused(int field, int value, String message) throws IOException {
        tree.withZip("t.zip", "a.in", "0".repeat(1000));
        ByteBuffer zip = ByteBuffer.wrap(Files.readAllBytes(tree.path("t.zip"))).order(ByteOrder.LITTLE_ENDIAN);
        int directory = zip.getInt(zip.limit() - 6);
        Files.write(tree.path("t.zip"), zip.putInt(directory + field, value).array());

        assertThatThrownBy(() -> names("t.zip"))
                .isInstanceOf(UserException.class)
                .hasMessageContaining(message);
    }

    @Test
    void onlyDataHoldsAPackagesCasesEvenWithoutASecretFolder() throws IOException {
        tree.withEmpty("p/problem.yaml", "p/data/sample/1.in", "p/attachments/2.in", "p/submissions/accepted/a/3.in");

        assertThat(names("p")).hasSize(1).allMatch(name -> name.startsWith("data/sample/1"));
    }

    private List<String> names(String path) throws IOException {
        return TestSuite.at(tree.path(path)).cases().stream()
                .map(InputFile::name)
                .toList();
    }

    private List<String> expectedFiles(String path, Path chosen) throws IOException {
        TestSuite suite = TestSuite.at(tree.path(path));
        AnswerFinder answers = new AnswerFinder(suite, chosen);
        return suite.cases().stream()
                .map(input -> answers.answerFor(input)
                        .map(file -> tree.root().relativize(file.path()).toString())
                        .orElse("none"))
                .toList();
    }
}
