package battleship.cli;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.support.NaiveModel;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictsTest extends InProcess {

    @ParameterizedTest
    @ValueSource(strings = {"on", "off"})
    void everyVerdictIsTheSameInEveryReport(String sandbox) throws Exception {
        needs("bwrap", "python3", "gcc");
        tree.with("t/a.inp", ONE_MISS).with("t/a.cor", MISS);
        student("AC", "printf 'Miss\\r\\n'");
        student("IC", "printf 'Miss\\377\\n'");
        student("OLE", "yes");
        student("PE", "echo ' miss'");
        student("RE", "echo Miss; echo 'the end' >&2; exit 7");
        student("TLE", "sleep " + longTime);
        student("WA", "echo Hit");
        tree.with("class/CE.c", "int main() { oops }")
                .with("class/MLE.py", "import time\nhoard = b'x' * (200 << 20)\ntime.sleep(60)\n")
                .with("class/RE-signal.c", "int main() { *(volatile int *) 0 = 1; }");

        Finished grade = grade(
                "--submissions",
                "class",
                "--sandbox",
                sandbox,
                "--memory-limit",
                "64m",
                "--csv",
                "r.csv",
                "--junit",
                "r.xml");

        assertThat(grade.code()).isEqualTo(1);
        assertThat(verdicts()).hasSize(10);
        for (var student : verdicts().entrySet()) {
            String name = student.getKey();
            String verdict = name.replace("-signal", "");
            assertThat(student.getValue()).as(name).isEqualTo(verdict);
            assertThat(grade.out()).containsPattern("(?m)^" + name + " +[01]/1 .* " + verdict + " +[01]$");
            assertThat(tree.read("r.csv")).containsPattern("(?m)^" + name + ",.*," + verdict + "$");
            assertThat(tree.read("r.xml"))
                    .containsPattern("classname=\"" + name + "\"[^>]*><"
                            + (name.equals("AC") ? "/" : "failure type=\"" + verdict));
        }
        assertThat(grade.out())
                .contains(
                        "exit code 7",
                        "| the end",
                        "signal 11 (SIGSEGV)",
                        "oops",
                        "holds the byte 0xFF",
                        "(jutge rule, ");
    }

    @Test
    void oddButHonestProgramsAreJudgedOnTheirOutput() throws Exception {
        needs("gcc");
        tree.with("t/a.in", "3 100000\n" + "attack 1 0 0\n".repeat(100_000));
        String answer = "yes Miss | head -n 100000";
        student("never-reads", answer);
        student("floods-stderr", "yes debug | head -c 40000000 >&2; " + answer);
        student("reopens-stdout", "echo Miss > /dev/stdout; yes Miss | head -n 99999 > /dev/stdout");
        student("prints-ff", "printf '\\377'; " + answer);
        tree.with("class/reserves-much.c", """
                #include <stdio.h>
                #include <sys/mman.h>
                int main() {
                    if (mmap(0, 8L << 30, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) return 1;
                    for (int i = 0; i < 100000; i++) puts("Miss");
                }""");
        tree.with(
                "class/java.java",
                "public class Solution { public static void main(String[] a) { System.out.print(\"Miss\\n\".repeat(100000)); } }");

        grade("--submissions", "class", "--memory-limit", "128m", "--time-limit", "30s");

        assertThat(verdicts())
                .containsExactly(
                        entry("floods-stderr", "AC"),
                        entry("java", "AC"),
                        entry("never-reads", "AC"),
                        entry("prints-ff", "WA"),
                        entry("reopens-stdout", "AC"),
                        entry("reserves-much", "AC"));
    }

    @Test
    void aProgramGetsACleanFileAndIsHeldToADecodedKey() throws Exception {
        tree.with("t/a.in", "Sample 1\r\n3, 1, ATTACK 1 0 0".getBytes(UTF_16))
                .with("t/a.out", "Miss\r\n".getBytes(UTF_16));
        student("strict", "[ \"$(cat; echo .)\" = '" + ONE_MISS + ".' ] && echo Miss");

        Finished grade = grade("--program", "class/strict.sh", "--compare", "exact");

        assertThat(grade.out()).startsWith("1 of 1 case passed (exact rule, ");
        assertThat(grade.err()).containsOnlyOnce("skipped the title");
    }

    @Test
    void autoGoesByTheJudgeAndItsProblemFile() throws Exception {
        for (String name : new String[] {"loose/data/1.ans", "plain/1.out", "strict/data/1.ans"}) {
            tree.with("t/" + name, MISS).with("t/" + name.replaceAll("ans|out", "in"), ONE_MISS);
        }
        tree.with("t/strict/problem.yaml", "name: x\nvalidator_flags: case_sensitive # why\n");
        tree.with("t/loose/problem.yaml", "# validator_flags: case_sensitive\n");

        Finished grade = grade("--program", "echo MISS");

        assertThat(verdicts()).containsExactly(entry("echo", "AC WA WA"));
        assertThat(grade.out()).contains("only the letter case differs", "(lines and kattis rules, ");
    }

    @Test
    void sonarMayAnswerInAnyLanguageUnlessOneIsFixed() throws Exception {
        String catalan = Files.readString(PROJECT.resolve("outputs/sonar/catalan.out"));
        String input = Files.readString(PROJECT.resolve("inputs/sonar/catalan.in"));
        tree.with("t/free.in", input).with("t/keyed.in", input).with("t/keyed.out", NaiveModel.answer(input));
        student("ca", "printf '" + catalan + "'");

        grade("--submissions", "class");
        assertThat(verdicts()).containsExactly(entry("ca", "AC WA"));
        grade("--submissions", "class", "--language", "en");
        assertThat(verdicts()).containsExactly(entry("ca", "WA WA"));
    }

    @Test
    void aWrongKeyIsSaidOnceAndStillDecides() throws Exception {
        tree.with("t/a.in", ONE_MISS).with("t/a.out", "Hit\n");
        student("agrees", "echo Hit");
        student("right", "echo Miss");

        Finished grade = grade("--submissions", "class");

        assertThat(verdicts()).containsExactly(entry("agrees", "AC"), entry("right", "WA"));
        assertThat(grade.out()).containsOnlyOnce("the key may be wrong").doesNotContain("has no ship");
        assertThat(json("r.json").at("/results/0/key_disputed").asBoolean()).isTrue();
    }

    @Test
    void otherExercisesAreJudgedByTheirKeysAndWithoutOneAreNeverAPass() throws Exception {
        tree.with("t/1.in", "3 4\r\n")
                .with("t/1.out", "7\n")
                .with("t/2.in", "5 0\n")
                .with("t/2.out", "5\n");
        tree.with("t/10.in", "1 1\n").withEmpty("t/README.md", "t/._1.in", "t/__MACOSX/1.in");
        student("sum", "read a b; echo $((a + b))");

        Finished grade = grade("--submissions", "class");

        assertThat(verdicts()).containsExactly(entry("sum", "AC AC BAD_INPUT"));
        assertThat(grade.code()).isEqualTo(2);
        assertThat(grade.out()).contains("2/2  100.0%  AC (1 not judged)").doesNotContain("key may be wrong");
    }

    @Test
    void aFewFailuresAreExplainedAndTheRestCounted() throws Exception {
        for (int i = 1; i <= 30; i++) {
            tree.with("t/" + i + ".in", "# note\n" + ONE_MISS);
        }

        Finished grade = grade("--program", "echo Hit");

        assertThat(grade.out())
                .startsWith("""
                WA 1
                    output line 1 is not the right answer to the shot 'attack 1 0 0'
                    t/1.in:4: attack 1 0 0
                    The program prints `Hit` on its line 1, where `Miss` is due.
                    player 2 has no ship on (0, 0)

                    Player 2's board
                       0  1  2
                    0 [o] .  .
                """)
                .contains("27 more failures: WA 4, WA 5")
                .doesNotContain("WA 4\n");

        grade("--program", "echo Hit", "--fail-fast");
        assertThat(verdicts().get("echo")).isEqualTo("WA" + " SKIPPED".repeat(29));
    }

    @Test
    void aLatin1CommentDoesNotSpoilTheUtf8AroundIt() throws Exception {
        String source =
                "// caf\u00e9\nclass A { public static void main(String[] a\u00c3\u00b1o) { System.out.println(\"Miss\"); } }";
        tree.with("t/1.in", ONE_MISS)
                .with("class/plain.java", source.getBytes(ISO_8859_1))
                .with("class/marked.java", ("\u00ef\u00bb\u00bf" + source).getBytes(ISO_8859_1));

        grade("--submissions", "class", "--time-limit", "20s");

        assertThat(verdicts()).containsExactly(entry("marked", "AC"), entry("plain", "AC"));
    }

    @Test
    void latin1LettersSurviveInASourceAndInAnotherExercisesFiles() throws Exception {
        tree.with("t/1.in", "caf\u00e9\n".getBytes(ISO_8859_1))
                .with("t/1.out", "caf\u00e9\n".getBytes(ISO_8859_1))
                .with(
                        "class/ana.java",
                        "class A { public static void main(String[] a\u00f1o) throws Exception { System.in.transferTo(System.out); } }"
                                .getBytes(ISO_8859_1));
        student("bo", "printf 'caf\\303\\250\\n'");

        grade("--submissions", "class", "--time-limit", "20s");

        assertThat(verdicts()).containsExactly(entry("ana", "AC"), entry("bo", "WA"));
    }
}
