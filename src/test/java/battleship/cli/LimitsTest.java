package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A verdict depends on the program alone. */
class LimitsTest extends InProcess {
    @BeforeEach
    void oneCase() {
        needs("bwrap", "gcc", "g++");
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void eightBusyLoopsChangeNoVerdict() throws Exception {
        String works =
                "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < %s * CLOCKS_PER_SEC); puts(\"Miss\"); }";
        tree.with("class/quick.c", works.formatted("0.2")).with("class/slow.c", works.formatted("0.4"));
        student("waits", "sleep " + longTime);
        List<Process> loops = new ArrayList<>();
        try {
            for (int i = 0; i < 8; i++) {
                loops.add(new ProcessBuilder("sh", "-c", "while :; do :; done").start());
            }
            grade("--submissions", "class", "--time-limit", "300ms", "--jobs", "3");
        } finally {
            loops.forEach(Process::destroyForcibly);
        }

        assertThat(verdicts().values()).containsExactly("AC", "TLE", "TLE");
        assertThat(json("r.json").at("/results/0/cpu_ms").asInt()).isBetween(200, 300);
        assertThat(json("r.json").at("/results/1/message").asText()).contains("processor time");
        assertThat(json("r.json").at("/results/2/message").asText()).contains("wall time");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void aPeakOfMemoryCountsHoweverBriefItIs(String sandbox) throws Exception {
        IntStream.rangeClosed(2, 20).forEach(i -> tree.with("t/" + i + ".in", ONE_MISS));
        String touches =
                "#include <stdio.h>\nvolatile char a[%d << 20];\nint main() { for (long i = 0; i < sizeof a; i += 4096) a[i] = 1; puts(\"Miss\"); }";
        tree.with("class/over.c", touches.formatted(17)).with("class/under.c", touches.formatted(12));

        grade("--submissions", "class", "--memory-limit", "16m", "--sandbox", sandbox);

        assertThat(verdicts().values())
                .containsExactly("MLE ".repeat(20).strip(), "AC ".repeat(20).strip());
        assertThat(json("r.json").at("/results/39/memory_bytes").asLong()).isBetween(12L << 20, 16L << 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void theStackTheHeapAndTmpAreThereToBeUsed(String sandbox) throws Exception {
        needs("node");
        tree.with(
                        "class/array.java",
                        "class A { public static void main(String[] a) {"
                                + " System.out.println(new byte[140 << 20].length > 0 ? \"Miss\" : \"\"); } }")
                .with("class/deep.cc", """
                    #include <stdio.h>
                    int down(int n) { volatile char frame[200]; frame[0] = 0; return n ? down(n - 1) + frame[0] : 0; }
                    int main() { volatile char local[10 << 20]; local[0] = down(300000); puts("Miss"); }""")
                .with("class/node.js", "const down = n => n ? down(n - 1) + '' : 'Miss'; console.log(down(300000))")
                .with("class/tmp.c", "#include <stdio.h>\nint main() { fputc(0, tmpfile()); puts(\"Miss\"); }");

        grade("--submissions", "class", "--memory-limit", "256m", "--time-limit", "20s", "--sandbox", sandbox);

        assertAllPass("array", "deep", "node", "tmp");
    }
}
