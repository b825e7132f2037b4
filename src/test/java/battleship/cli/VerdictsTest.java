package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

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
                "--verbose",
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
            assertThat(grade.out()).containsPattern("(?m)^" + name + " +[01]/1 .* " + verdict + " +[01]\\b");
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
}
