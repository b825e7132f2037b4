package battleship.cli;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest extends InProcess {
    @BeforeEach
    void oneCase() {
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void javaScriptRustAndGoRunFromSeveralFiles() throws Exception {
        needs("node", "rustc", "go");
        tree.with("class/common/a.js", "console.log(require('./word'))")
                .with("class/common/word.js", "module.exports = 'Miss'")
                .with("class/go/main.go", "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(word) }")
                .with("class/go/word.go", "package main\nconst word = \"Miss\"")
                .with("class/module.js", "import fs from 'fs'\nfs.writeSync(1, 'Miss')")
                .with("class/rust/Cargo.toml", "[package]\nname = \"my-lab\"")
                .with("class/rust/src/lib.rs", "pub mod word;")
                .with("class/rust/src/main.rs", "fn main() { println!(\"{}\", my_lab::word::WORD); }")
                .with("class/rust/src/word.rs", "pub const WORD: &str = \"Miss\";");

        gradeClass();

        assertAllPass("common", "go", "module", "rust");
        assertThat(each("language").values()).containsExactly("javascript", "go", "javascript", "rust");
    }

    @Test
    void programsAreCompiledAsTheirJudgeDoes() throws Exception {
        needs("g++");
        tree.with("jutge/1.inp", ONE_MISS).with("class/ann.cc", """
            #include <stdio.h>
            int main() {
            #if defined ONLINE_JUDGE && __cplusplus > 202002L && !defined _JUDGE_ && !defined NDEBUG
                puts("Miss");
            #elif defined _JUDGE_ && defined NDEBUG
                puts("Jutge");
            #endif
            }""");

        gradeClass();

        assertAllPass("ann");
        assertThat(battleship("grade", "jutge", "--submissions", "class").out()).contains("actual   1 | Jutge");
    }

    @Test
    void aFailureThatAFirstYearCannotReadIsPutInWords() throws Exception {
        needs("gcc", "python3");
        tree.with("class/latin.py", "# año\nprint('Miss')".getBytes(ISO_8859_1))
                .with("class/void.c", "#include <stdio.h>\nint main() { puts(\"Miss\"); return 5; }")
                .with("class/windows.c", "#include <conio.h>\nint main() {}");

        assertThat(gradeClass().out())
                .contains(
                        "its file is not UTF-8",
                        "its output was right, but it ended with exit code 5",
                        "conio.h is a Windows header");
        assertThat(verdicts().values()).containsExactly("CE", "RE", "CE");
    }

    @Test
    void anInstanceMainRunsOnAJdkThatHasItAndIsNoZeroOnOthers() throws Exception {
        tree.with("class/ann.java", "public class A { void main() { System.out.println(\"Miss\"); } }");

        gradeClass();

        assertThat(verdicts()).containsExactly(entry("ann", Runtime.version().feature() >= 25 ? "AC" : "REVIEW"));
    }

    @Test
    void whatMayBeTheToolsAgeIsNoZeroAndACompileErrorNamesTheVersion() throws Exception {
        needs("python3");
        tree.with("class/library.py", "frozendict(a=1)\nprint('Miss')")
                .with("class/syntax.py", "print(*[*word for word in [['Miss']]])")
                .with("class/typo.py", "print('Miss'");

        assertThat(gradeClass().out()).containsPattern("does not compile; the compiler is Python 3\\.\\d+");
        assertThat(String.join(" ", verdicts().values())).isIn("REVIEW REVIEW CE", "AC AC CE");
    }

    @Test
    void goCollectsItsGarbageWithinTheMemoryLimit() throws Exception {
        needs("go");
        tree.with("class/ann.go", """
            package main
            import "os"
            var kept, garbage []byte
            func filled(n int) []byte { s := make([]byte, n); for i := 0; i < n; i += 4096 { s[i] = 1 }; return s }
            func main() {
                kept = filled(150 << 20)
                for i := 0; i < 400; i++ { garbage = filled(1 << 20) }
                os.Stdout.WriteString("Miss")
            }""");

        grade("--submissions", "class", "--time-limit", "20s", "--memory-limit", "256m");

        assertAllPass("ann");
    }

    @Test
    void aLibraryThatAManifestAsksForIsNoZero() throws Exception {
        needs("python3", "node", "rustc");
        tree.with("class/cargo/Cargo.toml", "")
                .with("class/cargo/src/main.rs", "fn main() { game::play(); }")
                .with("class/npm/package.json", "{}")
                .with("class/npm/a.js", "require('prompt-sync')")
                .with("class/pip/requirements.txt", "")
                .with("class/pip/a.py", "import no_such_library")
                .with("class/typo.py", "import no_such_library");

        assertThat(gradeClass().out()).contains("the libraries of requirements.txt are not built or installed");
        assertThat(verdicts().values()).containsExactly("REVIEW", "REVIEW", "REVIEW", "RE");
    }

    @Test
    void aTeachersFlagsAreObeyedOrRefused() throws Exception {
        needs("gcc", "python3");
        tree.with("strict.yaml", "{version: 1, languages: {c: {flags: -Wall -Werror}}}")
                .with("typo.yaml", "{version: 1, languages: {python: {flags: --bogus}}}")
                .with("a.c", "int main() { int unused; }")
                .with("a.py", "print('Miss')");

        assertThat(grade("--program", "a.c", "--languages", "strict.yaml").out())
                .contains("does not compile");
        assertThat(grade("--program", "a.py", "--languages", "typo.yaml").code())
                .isEqualTo(2);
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        {version: 2, languages: {}}                                  | has version 2
        {version: 1, languages: {c: {flag: -O0}}}                    | there is no field 'flag'
        {version: 1, languages: {x: {extensions: .x}}}               | needs both 'extensions' and 'run'
        {version: 1, languages: {c: {run: '{binary}'}}}              | there is no placeholder {binary}
        {version: 1, languages: {c: {run: 'a > b'}}}                 | is not one plain command
        {version: 1, languages: [                                    | is not valid YAML
        {version: 1, languages: {c: {flags: --no-such-flag}}}        | cannot compile even an empty program
        {version: 1, languages: {c: {build: 'no-cc {sources}'}}}     | needs no-cc, which is not installed
        """)
    void aLanguageThatCannotWorkCostsNoStudentAPoint(String table, String message) throws Exception {
        needs("gcc");
        tree.with("l.yaml", table).with("class/ann.c", "int main() {}");

        Finished grade = grade("--submissions", "class", "--languages", "l.yaml");

        assertThat(grade.code()).isEqualTo(2);
        assertThat(grade.err()).contains(message);
    }

    private Finished gradeClass() throws Exception {
        return grade("--submissions", "class", "--time-limit", "20s");
    }
}
