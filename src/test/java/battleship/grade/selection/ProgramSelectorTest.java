package battleship.grade.selection;

import static battleship.support.Grading.MISS;
import static battleship.support.Grading.ONE_MISS;
import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.grade.result.GradedSubmission;
import battleship.program.sandbox.SandboxMode;
import battleship.support.Grading;
import battleship.support.Grading.Graded;
import battleship.support.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProgramSelectorTest {
    private static final String SHELL = "#!/bin/sh\necho Miss\n";
    private static final String PYTHON = "print('Miss')\n";
    private static final String C = "#include <stdio.h>\nint main() { puts(\"Miss\"); }\n";

    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void theCasesDecideAmongProgramsInAnyLanguage() throws Exception {
        needs("python3", "gcc");
        tree.with("class/ide/main.py", "# The editor's own greeting, and longer than the program\nprint('Hi')")
                .with("class/ide/game.py", PYTHON)
                .with("class/mixed/notes.c", "this is no C; int main() {}")
                .with("class/mixed/game.py.txt", PYTHON);

        Graded graded = grading.run();

        graded.assertAllPass("ide", "mixed");
        assertThat(graded.submissions()).extracting(GradedSubmission::entry).containsExactly("game.py", "game.py.txt");
        assertThat(graded.submission("ide").choice())
                .isEqualTo("took game.py. game.py passes the first case; main.py fails the first case");
        assertThat(graded.submission("mixed").choice()).contains("notes.c does not compile");
    }

    @Test
    void programsThatTieOnTheFirstCasesGoOnToMore() throws Exception {
        IntStream.rangeClosed(2, 8).forEach(i -> tree.with("t/" + i + ".in", ONE_MISS));
        tree.with("t/9.in", "3 1 place 1 1 0 0 H")
                .with("class/ann/draft.sh", SHELL + "#".repeat(100))
                .with("class/ann/final.sh", "#!/bin/sh\ngrep -q place && echo True || echo Miss\n");

        Graded graded = grading.run();

        graded.assertAllPass("ann");
        assertThat(graded.submission("ann").entry()).isEqualTo("final.sh");
    }

    @Test
    void testsBuildScriptsAndOldCopiesAreNotTheProgramEvenIfTheyPass() throws Exception {
        needs("python3");
        tree.with("class/ann/game.py", "print('Hit')").with("class/ann/test_game.py", "import unittest\n" + PYTHON);
        Stream.of("setup.py", "game_old.py", "old/game.py", "tests/a.py")
                .forEach(name -> tree.with("class/ann/" + name, PYTHON));

        Graded graded = grading.run();

        assertThat(graded.submission("ann").choice()).contains("took game.py; passed over what seems to be a test");
        assertThat(graded.verdicts()).containsExactly(entry("ann", "WA"));
    }

    @Test
    void whatOnlyLooksLikeATestOrAnOldCopyCompetesOrIsLeftForReview() throws Exception {
        needs("python3");
        for (String name : List.of("latest/game_latest.py", "surname/Bak_Jan.py", "doubt/old_salt.py")) {
            tree.with("class/" + name, "assert True\n" + PYTHON)
                    .with("class/" + Path.of(name).resolveSibling("ship.py"), "size = 2");
        }

        Graded graded = grading.run();

        assertThat(graded.verdicts())
                .containsExactly(entry("doubt", "REVIEW"), entry("latest", "AC"), entry("surname", "AC"));
        assertThat(graded.submission("doubt").review())
                .contains("old_salt.py passes the first case, but seems to be a test, an old copy");
    }

    @Test
    void aFileNamedRunWinsATieAndNothingMore() throws Exception {
        needs("python3");
        tree.with("class/broken/run", "#!/bin/sh\npython3 main.py")
                .with("class/broken/main.py", PYTHON)
                .with("class/works/run", SHELL)
                .with("class/works/main.py", PYTHON + "#".repeat(100));

        Graded graded = grading.run();

        assertThat(graded.submissions()).extracting(GradedSubmission::entry).containsExactly("main.py", "run");
    }

    @Test
    void packagesSearchPathsAndResourcesWorkAsInTheStudentsProject() throws Exception {
        needs("python3", "gcc", "g++");
        tree.with("class/dotted/hw1.2/game/main.py", "from .word import WORD\nprint(WORD)")
                .with("class/dotted/hw1.2/game/word.py", "WORD = 'Miss'")
                .with("class/path/main.py", "import sys\nsys.path.append('lib')\nimport word\nprint(word.WORD)")
                .with("class/path/lib/word.py", "WORD = 'Miss'")
                .with("class/src/src/game/__main__.py", "from .cli import WORD\nprint(WORD)")
                .with("class/src/src/game/cli.py", "from game.word import WORD")
                .with("class/src/src/game/word.py", "WORD = 'Miss'")
                .with("class/maven/src/main/resources/word.txt", MISS)
                .with(
                        "class/maven/src/main/java/A.java",
                        "class A { public static void main(String[] a) throws Exception {"
                                + " A.class.getResourceAsStream(\"/word.txt\").transferTo(System.out); } }")
                .with("class/mixed/main.cpp", "extern \"C\" void say();\nint main() { say(); }")
                .with("class/mixed/say.c", "#include <stdio.h>\nvoid say() { char *new = \"Miss\"; puts(new); }");

        Graded graded = grading.run();

        graded.assertAllPass("dotted", "maven", "mixed", "path", "src");
    }

    @Test
    void headersAndPartsAreFoundWhereverTheyLie() throws Exception {
        needs("gcc");
        String say = "#include <stdio.h>\nvoid say(void) { puts(\"Miss\"); }\n";
        String main = "\nint main() { say(); }\n";
        tree.with("class/apart/src/main.c", "#include <say.h>" + main)
                .with("class/apart/include/say.h", "void say(void);")
                .with("class/apart/lib/say.c", say)
                .with("class/flattened/main.c", "#include \"..\\inc\\Say.h\"" + main)
                .with("class/flattened/say.h", say)
                .with("class/included/main.c", "#include \"say.c\"" + main)
                .with("class/included/say.c", say)
                .with("class/stray/main.c", C)
                .with("class/stray/scratch.c", "void unfinished( {")
                .with("class/wide.c", C.getBytes(UTF_16));

        Graded graded = grading.run();

        graded.assertAllPass("apart", "flattened", "included", "stray", "wide");
    }

    @ParameterizedTest
    @EnumSource(names = {"BUBBLEWRAP", "LANDLOCK", "OFF"})
    void eachRunGetsTheDataFilesAsTheyWereHandedIn(SandboxMode sandbox) throws Exception {
        needs("bwrap");
        tree.with("t/2.in", ONE_MISS)
                .with("class/ann/a.sh", "#!/bin/sh\ncat 'data/word.txt'; echo Hit > data/word.txt")
                .with("class/ann/data/word.txt", MISS)
                .with("class/bo/a.sh", "#!/bin/sh\n[ -e 'input.txt' ] && echo Hit || echo Miss")
                .withEmpty("class/bo/input.txt");

        Graded graded = grading.oneAtATimeIn(sandbox).run();

        graded.assertAllPass("ann", "bo");
        assertThat(tree.read("class/ann/data/word.txt")).isEqualTo(MISS);
    }

    @Test
    void everyShapeOfSubmissionGetsARow() throws Exception {
        needs("python3");
        tree.with("class/s10/solve.py", "from words import MISS\nprint(MISS)\n")
                .with("class/s10/words.py", "MISS = 'Miss'\n")
                .with("class/s2.py", "print('Miss'")
                .with("class/twice.py", "print('Miss')")
                .with("class/twice.sh", "#!/bin/sh\necho Hit")
                .withZip("class/zipped.zip", "work/main.py", "print('Miss')")
                .withEmpty("class/essay.pdf", "class/README.md", "class/.DS_Store");

        Graded graded = grading.run();

        assertThat(graded.verdicts())
                .containsExactly(
                        entry("essay", "REVIEW"),
                        entry("s2", "CE"),
                        entry("s10", "AC"),
                        entry("twice.py", "AC"),
                        entry("twice.sh", "WA"),
                        entry("zipped", "AC"));
        assertThat(graded.notices()).contains("skipped README.md");
    }

    @Test
    void theStudentsOwnProgramIsFoundInAnUntidyProject() throws Exception {
        needs("python3", "g++");
        String main = " { public static void main(String[] a) { ";
        String cpp = "#include <iostream>\nint main() { std::cout << \"Miss\"; }";
        tree.with("class/capital.C", cpp)
                .with("class/clion/main.cpp", cpp)
                .with("class/clion/cmake-build-debug/id.cpp", "int main() {}")
                .with("class/crlf.sh", "#!/bin/sh\r\necho Miss\r\n")
                .with(
                        "class/indented.java",
                        "\uFEFF// public class No\nclass B { public class C {} }\n  public class A" + main
                                + "System.out.print(\"Miss\"); } }")
                .with("class/scripted/run", "#!/bin/sh\necho Miss")
                .with("class/scripted/draft.py", "")
                .with("class/tested/game.py", "print('Miss')")
                .with("class/tested/test_game.py", "import game; print(1)")
                .with("class/tested/lib/__main__.py", "")
                .with(
                        "class/two-mains/Board.java",
                        "class Board" + main + "} static String say() { return \"Miss\"; } }")
                .with("class/two-mains/Game.java", "class Game" + main + "System.out.print(Board.say()); } }");

        Graded graded = grading.run();

        assertThat(graded.verdicts())
                .hasSize(7)
                .allSatisfy((name, verdict) -> assertThat(verdict).as(name).isEqualTo("AC"));
    }

    @Test
    void aProgramOverThePackagesCodeLimitLosesToOneWithinIt() throws Exception {
        tree.with("p/problem.yaml", "limits:\n  code: 1\n")
                .with("p/data/secret/1.in", ONE_MISS)
                .with("p/data/secret/1.ans", MISS)
                .with("class/ann/long.sh", SHELL + "#".repeat(2000))
                .with("class/ann/short.sh", SHELL)
                .with("class/bo.sh", SHELL + "#".repeat(2000));

        Graded graded = grading.on("p").run();

        assertThat(graded.verdicts()).containsExactly(entry("ann", "AC"), entry("bo", "CE"));
        assertThat(graded.submission("ann").choice())
                .contains("long.sh: its source is larger than the package's limit");
    }
}
