package battleship.program.limits;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Programs;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a run ends depends on the program alone. */
class RunLimitsTest {
    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void eightBusyLoopsChangeNoEnd() throws IOException {
        needs("gcc");
        String works =
                "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < %s * CLOCKS_PER_SEC); puts(\"Miss\"); }";
        tree.with("class/quick.c", works.formatted("0.2")).with("class/slow.c", works.formatted("0.4"));
        Programs programs = new Programs(tree).script("waits", "sleep 600").within(Duration.ofMillis(300));
        List<Process> loops = new ArrayList<>();
        try {
            for (int i = 0; i < 8; i++) {
                loops.add(new ProcessBuilder("sh", "-c", "while :; do :; done").start());
            }
            List<Programs.Run> runs = programs.run();

            assertThat(runs).map(Programs.Run::inBrief).containsExactly("Miss", "OUT_OF_CPU_TIME", "OUT_OF_WALL_TIME");
            assertThat(runs.get(0).result().usage().cpuTime().toMillis()).isBetween(200L, 300L);
        } finally {
            loops.forEach(Process::destroyForcibly);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void aPeakOfMemoryCountsHoweverBriefItIs(String sandbox) throws IOException {
        needs("gcc");
        String touches =
                "#include <stdio.h>\nvolatile char a[%d << 20];\nint main() { for (long i = 0; i < sizeof a; i += 4096) a[i] = 1; puts(\"Miss\"); }";
        tree.with("class/over.c", touches.formatted(17)).with("class/under.c", touches.formatted(12));

        List<Programs.Run> runs =
                new Programs(tree).in(sandbox).withMebibytes(16).times(20).run();

        assertThat(runs.subList(0, 20)).map(Programs.Run::inBrief).containsOnly("OUT_OF_MEMORY");
        assertThat(runs.subList(20, 40)).map(Programs.Run::inBrief).containsOnly("Miss");
        assertThat(runs.get(39).result().usage().memory()).isBetween(12L << 20, 16L << 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void memoryIsSummedOverTheTree(String sandbox) throws IOException {
        needs("python3");
        tree.with(
                "class/forks.py", "import os, time\nos.fork(); os.fork()\nhoard = b'x' * (30 << 20)\ntime.sleep(60)\n");

        assertThat(new Programs(tree).in(sandbox).withMebibytes(80).outputs()).containsExactly("OUT_OF_MEMORY");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void processesAreCounted(String sandbox) throws IOException {
        Programs programs =
                new Programs(tree).in(sandbox).script("swarm", "for i in $(seq 300); do sleep 600 & done; wait");

        assertThat(programs.outputs()).containsExactly("TOO_MANY_PROCESSES");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void theStackTheHeapAndTmpAreThereToBeUsed(String sandbox) throws IOException {
        needs("gcc", "g++", "node");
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

        assertThat(new Programs(tree).in(sandbox).withMebibytes(256).outputs())
                .containsExactly("Miss", "Miss", "Miss", "Miss");
    }
}
