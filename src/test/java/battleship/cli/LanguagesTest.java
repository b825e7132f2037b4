package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LanguagesTest extends InProcess {
    @BeforeEach
    void oneCase() {
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void aTeacherAddsLanguagesAndFlags() throws Exception {
        needs("gcc");
        tree.with("l.yaml", """
                version: 1
                languages:
                  text: {extensions: .say, run: 'cat {entry}'}
                  rare: {extensions: .rare, run: 'no-such-tool {entry}'}
                  c: {flags: -DWORD="Miss"}
                """)
                .with("class/ann.say", MISS)
                .with("class/bo.c", "#include <stdio.h>\nint main() { puts(WORD); }")
                .with("class/cai.rare", "");

        Finished grade = grade("--submissions", "class", "--languages", "l.yaml");

        assertThat(verdicts().values()).containsExactly("AC", "AC", "REVIEW");
        assertThat(grade.out()).contains("needs no-such-tool, which is not installed");
    }

    @Test
    void whatThisMachineMayBeToBlameForIsNoZero() throws Exception {
        needs("python3");
        tree.withEmpty("class/pip/requirements.txt")
                .with("class/pip/a.py", "import no_such_library")
                .with("class/later/pyproject.toml", "requires-python = '>=3.99'")
                .with("class/later/a.py", "print('Hit')")
                .with("class/right/pyproject.toml", "requires-python = '>=3.99'")
                .with("class/right/a.py", "print('Miss')");
        student("void", "echo Miss; exit 5");

        Finished grade = grade("--submissions", "class", "--verbose", "--time-limit", "20s");

        assertThat(verdicts()).isEqualTo(Map.of("later", "REVIEW", "pip", "REVIEW", "right", "AC", "void", "RE"));
        assertThat(grade.out())
                .contains("may need version 3.99 or later", "its output was right, but it ended with exit code 5");
    }

    @Test
    void jutgesTestsBringItsFlags() throws Exception {
        needs("g++");
        tree.with("jutge/1.inp", ONE_MISS)
                .with("class/ann.cc", "#include <stdio.h>\n#ifdef _JUDGE_\nint main() { puts(\"Miss\"); }\n#endif");

        assertThat(battleship("grade", "jutge", "--submissions", "class").code())
                .isZero();
    }

    @Test
    void aLanguageThatCannotWorkCostsNoStudentAPoint() throws Exception {
        tree.with("l.yaml", "{version: 1, languages: {c: {build: 'no-cc {sources}'}}}")
                .with("class/ann.c", "int main() {}");

        Finished grade = grade("--submissions", "class", "--languages", "l.yaml");

        assertThat(grade.code()).isEqualTo(2);
        assertThat(grade.err()).contains("needs no-cc, which is not installed");
    }
}
