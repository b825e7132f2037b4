package battleship.cli;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramChoiceTest extends InProcess {
    private static final String PYTHON = "print('Miss')\n";
    private static final String C = "#include <stdio.h>\nint main() { puts(\"Miss\"); }\n";

    @BeforeEach
    void oneCase() {
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void theCasesDecideAmongProgramsInAnyLanguage() throws Exception {
        needs("python3", "gcc");
        tree.with("class/ide/main.py", "# The editor's own greeting, and longer than the program\nprint('Hi')")
                .with("class/ide/game.py", PYTHON)
                .with("class/mixed/notes.c", "this is no C; int main() {}")
                .with("class/mixed/game.py.txt", PYTHON);

        Finished grade = gradeClass();

        assertAllPass("ide", "mixed");
        assertThat(each("entry").values()).containsExactly("game.py", "game.py.txt");
        assertThat(grade.out())
                .contains(
                        "ide: took game.py. game.py passes the first case; main.py fails the first case",
                        "notes.c does not compile");
    }

    @Test
    void programsThatTieOnTheFirstCasesGoOnToMore() throws Exception {
        IntStream.rangeClosed(2, 8).forEach(i -> tree.with("t/" + i + ".in", ONE_MISS));
        tree.with("t/9.in", "3 1 place 1 1 0 0 H")
                .with("class/ann/draft.sh", RIGHT + "#".repeat(100))
                .with("class/ann/final.sh", "#!/bin/sh\ngrep -q place && echo True || echo Miss\n");

        gradeClass();

        assertAllPass("ann");
        assertThat(each("entry")).containsValue("final.sh");
    }

    @Test
    void testsBuildScriptsAndOldCopiesAreNotTheProgramEvenIfTheyPass() throws Exception {
        needs("python3");
        tree.with("class/ann/game.py", "print('Hit')").with("class/ann/test_game.py", "import unittest\n" + PYTHON);
        Stream.of("setup.py", "game_old.py", "old/game.py", "tests/a.py")
                .forEach(name -> tree.with("class/ann/" + name, PYTHON));

        assertThat(gradeClass().out()).contains("took game.py; passed over what seems to be a test");
        assertThat(verdicts()).containsExactly(entry("ann", "WA"));
    }

    @Test
    void whatOnlyLooksLikeATestOrAnOldCopyCompetesOrIsLeftForReview() throws Exception {
        needs("python3");
        for (String name : List.of("latest/game_latest.py", "surname/Bak_Jan.py", "doubt/old_salt.py")) {
            tree.with("class/" + name, "assert True\n" + PYTHON)
                    .with("class/" + Path.of(name).resolveSibling("ship.py"), "size = 2");
        }

        Finished grade = gradeClass();

        assertThat(verdicts()).containsExactly(entry("doubt", "REVIEW"), entry("latest", "AC"), entry("surname", "AC"));
        assertThat(grade.out()).contains("old_salt.py passes the first case, but seems to be a test, an old copy");
    }

    @Test
    void aFileNamedRunWinsATieAndNothingMore() throws Exception {
        needs("python3");
        tree.with("class/broken/run", "#!/bin/sh\npython3 main.py")
                .with("class/broken/main.py", PYTHON)
                .with("class/works/run", RIGHT)
                .with("class/works/main.py", PYTHON + "#".repeat(100));

        gradeClass();

        assertThat(each("entry").values()).containsExactly("main.py", "run");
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

        gradeClass();

        assertAllPass("dotted", "maven", "mixed", "path", "src");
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

        gradeClass();

        assertAllPass("apart", "flattened", "included", "stray", "wide");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void eachRunGetsTheDataFilesAsTheyWereHandedIn(String sandbox) throws Exception {
        needs("bwrap");
        tree.with("t/2.in", ONE_MISS)
                .with("class/ann/a.sh", "#!/bin/sh\ncat 'data/word.txt'; echo Hit > data/word.txt")
                .with("class/ann/data/word.txt", MISS)
                .with("class/bo/a.sh", "#!/bin/sh\n[ -e 'input.txt' ] && echo Hit || echo Miss")
                .withEmpty("class/bo/input.txt");

        grade("--submissions", "class", "--sandbox", sandbox, "--jobs", "1");

        assertAllPass("ann", "bo");
        assertThat(tree.read("class/ann/data/word.txt")).isEqualTo(MISS);
    }

    private Finished gradeClass() throws Exception {
        return grade("--submissions", "class", "--time-limit", "20s");
    }
}
