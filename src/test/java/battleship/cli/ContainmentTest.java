package battleship.cli;

import static battleship.support.Tools.needs;
import static battleship.support.Tools.needsSandbox;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ContainmentTest extends InProcess {

    @BeforeEach
    void oneCase() {
        needs("bwrap", "setsid");
        tree.with("t/a.in", ONE_MISS).with("t/a.out", MISS);
    }

    @Test
    void theTestsAndTheClassAreHiddenUnlessTheSandboxIsOff() throws Exception {
        student("reads-classmate", "sh " + tree.path("class/right.sh"));
        student("reads-key", "cat " + tree.path("t/a.out"));
        student("right", "echo Miss");

        grade("--submissions", "class", "--sandbox", "bubblewrap");
        assertThat(verdicts().values()).containsExactly("RE", "RE", "AC");

        grade("--submissions", "class", "--sandbox", "off");
        assertThat(verdicts().values()).containsOnly("AC");
    }

    @Test
    void aFailureThatOnlyLandlockMayHaveCausedCostsNoPoints() throws Exception {
        needsSandbox("landlock");
        student("needs", "mkdir /tmp/" + longTime + " && echo Miss || echo Hit");
        student("tries", "mkdir /tmp/" + longTime + "; echo Miss");
        student("wrong", "echo Hit");

        Finished grade =
                grade("--submissions class --sandbox landlock --junit r.xml --html r.html --feedback p".split(" "));

        assertThat(verdicts()).isEqualTo(Map.of("needs", "JE", "tries", "AC", "wrong", "WA"));
        assertThat(grade.out()).contains("restricts files in /tmp; grade it with bubblewrap", "sandbox: landlock");
        assertThat(json("r.json").at("/summary/sandbox").asText()).isEqualTo("landlock");
        assertThat(List.of(tree.read("r.xml"), tree.read("r.html"), tree.read("p/wrong.html")))
                .allMatch(report -> report.contains("landlock"));
    }

    @Test
    void timeOutsCostOnlyTheirOwnCasesUnlessLessIsAskedFor() throws Exception {
        for (String name : List.of("1", "2", "3", "4")) {
            tree.with("t/" + name + ".in", "3\n1\nattack 2 0 0\n");
        }
        student("hangs", "if grep -q 'attack 2'; then sleep " + longTime + "; fi; echo Miss");

        grade("--submissions", "class", "--time-limit", "100ms");
        assertThat(verdicts()).containsExactly(entry("hangs", "TLE TLE TLE TLE AC"));

        grade("--submissions", "class", "--time-limit", "100ms", "--max-timeouts", "1");
        assertThat(verdicts()).containsExactly(entry("hangs", "TLE" + " SKIPPED".repeat(4)));
    }
}
