package battleship.program.build;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.text.Bytes;
import battleship.program.cache.Cache;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.RunOutcome;
import battleship.program.submission.ProgramFinder;
import battleship.program.submission.Submission;
import battleship.support.Downloads;
import battleship.support.Programs;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramBuilderTest {
    private Tree tree;
    private Programs programs;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        programs = new Programs(tree);
    }

    @Test
    void javaScriptRustAndGoRunFromSeveralFiles() throws IOException {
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

        assertThat(programs.outputs()).containsExactly("Miss", "Miss", "Miss", "Miss");
        Downloads found = Downloads.at(tree, "class");
        assertThat(found.students())
                .map(student -> found.candidatesOf(student.name())
                        .programs()
                        .get(0)
                        .source()
                        .plan()
                        .language()
                        .name())
                .containsExactly("javascript", "go", "javascript", "rust");
    }

    @Test
    void programsAreCompiledAsTheirJudgeDoes() throws IOException {
        needs("g++");
        tree.with("class/ann.cc", """
            #include <stdio.h>
            int main() {
            #if defined ONLINE_JUDGE && __cplusplus > 202002L && !defined _JUDGE_ && !defined NDEBUG
                puts("Miss");
            #elif defined _JUDGE_ && defined NDEBUG
                puts("Jutge");
            #endif
            }""");

        assertThat(programs.outputs()).containsExactly("Miss");
        assertThat(programs.forJutge().outputs()).containsExactly("Jutge");
    }

    @Test
    void aCompileErrorThatAFirstYearCannotReadIsPutInWords() throws IOException {
        needs("gcc", "python3");
        tree.with("class/latin.py", "# año\nprint('Miss')".getBytes(ISO_8859_1))
                .with("class/windows.c", "#include <conio.h>\nint main() {}");

        List<Programs.Run> runs = programs.run();

        assertThat(runs).map(Programs.Run::inBrief).containsExactly("CompileError", "CompileError");
        assertThat(runs.get(0).text()).contains("its file is not UTF-8");
        assertThat(runs.get(1).text()).contains("conio.h is a Windows header");
    }

    @Test
    void messagesNameAJavaFileAsItWasHandedInThoughJavacWantedAnotherName() throws IOException {
        tree.with("class/20.java", "class A { public static void main(String[] a) { a[0] = null; } }")
                .with("class/ann.java", "public class B { public static void main(String[] a) { a = 1; } }");

        List<Programs.Run> runs = programs.run();

        assertThat(runs.get(0).result().errorTail()).contains("(20.java:1)");
        assertThat(runs.get(1).text()).contains("ann.java:1").doesNotContain("B.java");
    }

    @Test
    void anInstanceMainRunsOnAJdkThatHasItAndIsNoCompileErrorOnOthers() throws IOException {
        tree.with("class/ann.java", "public class A { void main() { System.out.println(\"Miss\"); } }");

        assertThat(programs.outputs()).containsExactly(Runtime.version().feature() >= 25 ? "Miss" : "MissingTool");
    }

    @Test
    void whatMayBeTheToolsAgeIsNotTheStudentsFaultAndACompileErrorNamesTheVersion() throws IOException {
        needs("python3");
        tree.with("class/library.py", "frozendict(a=1)\nprint('Miss')")
                .with("class/syntax.py", "print(*[*word for word in [['Miss']]])")
                .with("class/typo.py", "print('Miss'");

        List<Programs.Run> runs = programs.run();

        assertThat(runs.stream().map(Programs.Run::inBrief).toList())
                .isIn(List.of("Unsupported", "MissingTool", "CompileError"), List.of("Miss", "Miss", "CompileError"));
        assertThat(runs.get(2).text()).containsPattern("does not compile; the compiler is Python 3\\.\\d+");
    }

    @Test
    void goCollectsItsGarbageWithinTheMemoryLimit() throws IOException {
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

        assertThat(programs.withMebibytes(256).outputs()).containsExactly("Miss");
    }

    @Test
    void aLibraryThatAManifestAsksForIsNotTheStudentsFault() throws IOException {
        needs("python3", "node", "rustc");
        tree.with("class/cargo/Cargo.toml", "")
                .with("class/cargo/src/main.rs", "fn main() { game::play(); }")
                .with("class/npm/package.json", "{}")
                .with("class/npm/a.js", "require('prompt-sync')")
                .with("class/pip/requirements.txt", "")
                .with("class/pip/a.py", "import no_such_library")
                .with("class/typo.py", "import no_such_library");

        List<Programs.Run> runs = programs.run();

        assertThat(runs)
                .map(Programs.Run::inBrief)
                .containsExactly("MissingTool", "Unsupported", "Unsupported", "failed");
        assertThat(runs.get(2).text()).contains("the libraries of requirements.txt are not built or installed");
    }

    @Test
    void aRunUnderAnEarlierVersionThanWasAskedForSaysSo() throws IOException {
        needs("python3");
        for (String version : List.of("3.0", "3.99")) {
            tree.with("class/" + version + "/main.py", "print('Miss')")
                    .with("class/" + version + "/pyproject.toml", "requires-python = '>=" + version + "'");
        }

        List<Programs.Run> runs = programs.run();

        assertThat(runs).map(Programs.Run::inBrief).containsExactly("Miss", "Miss");
        assertThat(((RunOutcome.Ran) runs.get(0).outcome()).gap()).isEmpty();
        assertThat(((RunOutcome.Ran) runs.get(1).outcome()).gap())
                .contains("may need version 3.99 or later, which pyproject.toml asks for");
    }

    @Test
    void aTeachersFlagsAreObeyed() throws IOException {
        needs("gcc");
        tree.with("class/ann.c", "int main() { int unused; }")
                .with("class/bo.c", "#include <stdio.h>\nint main() { puts(WORD); }");
        programs.withLanguages("{version: 1, languages: {c: {flags: -Wall -Werror -DWORD=\"Miss\"}}}");

        assertThat(programs.outputs()).containsExactly("CompileError", "Miss");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        a.py | python: {flags: --bogus}          | cannot compile even an empty program
        a.c  | c: {flags: --no-such-flag}        | cannot compile even an empty program
        a.c  | c: {build: 'no-cc {sources}'}     | needs no-cc, which is not installed
        """)
    void aCommonLanguageThatCannotWorkEndsTheGrading(String file, String row, String reason) throws IOException {
        needs("gcc", "python3");
        tree.with("class/" + file, file.endsWith(".c") ? "int main() {}" : "pass");

        assertThat(programs.withLanguages("{version: 1, languages: {" + row + "}}")
                        .run()
                        .get(0)
                        .outcome())
                .isInstanceOfSatisfying(RunOutcome.MissingTool.class, missing -> {
                    assertThat(missing.reason()).contains(reason);
                    assertThat(missing.endsGrading()).isTrue();
                });
    }

    @Test
    void aBuildIsKeptUntilItsCompilerChanges() throws Exception {
        needs("gcc");
        Path log = tree.path("compiled");
        String compiler = "#!/bin/sh\n[ $1 = --version ] || echo >> " + log + "\nexec gcc \"$@\"\n";
        assertThat(tree.with("cc", compiler).path("cc").toFile().setExecutable(true))
                .isTrue();
        tree.with(
                        "l.yaml",
                        "{version: 1, languages: {c: {sample: '', build: '" + tree.path("cc")
                                + " -o {program} {entry}'}}}")
                .with("right.c", "int main() {}")
                .with("wrong.c", "no C");
        Fingerprints fingerprints = new Fingerprints(List.of());

        buildBothFromTheCache(fingerprints);
        buildBothFromTheCache(fingerprints);
        assertThat(log).hasSize(2);

        tree.with("cc", compiler + "# a new version");
        buildBothFromTheCache(fingerprints);
        assertThat(log).hasSize(4);
    }

    @Test
    void aCommandWithoutASandboxHasNoFingerprint() throws Exception {
        try (ProcessRunner runner = new SandboxSettings(SandboxMode.OFF).runner(List.of(), warning -> {})) {
            ProgramBuilder builder =
                    new ProgramBuilder(runner, 1 << 30, Optional.empty(), Optional.of(new Fingerprints(List.of())));

            assertThat(builder.build(ShellCommand.parse("sh -c 'sh p.sh'")).fingerprint())
                    .isEmpty();
        }
    }

    private void buildBothFromTheCache(Fingerprints fingerprints) throws Exception {
        try (ProcessRunner runner = new SandboxSettings(SandboxMode.OFF).runner(List.of(), warning -> {})) {
            Cache cache = new Cache(tree.path("cache"), warning -> {});
            ProgramBuilder builder = new ProgramBuilder(runner, 1 << 30, Optional.of(cache), Optional.of(fingerprints));
            Limits limits = new Limits(Duration.ofSeconds(20), 1 << 30, 1000);

            assertThat(runner.run(builder.build(copyOf("right.c")).spec(), Bytes.NONE, limits)
                            .succeeded())
                    .isTrue();
            assertThatThrownBy(() -> builder.build(copyOf("wrong.c"))).isInstanceOf(CompileException.class);
        }
    }

    private SourceFiles copyOf(String file) throws IOException {
        LanguageTable languages = LanguageTable.of(tree.path("l.yaml"), false);
        return ProgramFinder.find(Submission.at(tree.path(file)), Optional.empty(), languages, tree.root())
                .programs()
                .get(0)
                .source();
    }
}
