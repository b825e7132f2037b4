package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.support.Archives;
import java.io.File;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the grader or its machine lacks is never a student's loss. */
class MachineFaultIT extends EndToEnd {
    @BeforeEach
    void oneCase() {
        needs("bwrap", "gcc");
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void largeOutputsOnManyJobsFitASmallHeap() throws Exception {
        int moves = 1_000_000;
        IntStream.rangeClosed(1, 8)
                .forEach(
                        i -> tree.with("t/" + i + ".in", "other exercise").with("t/" + i + ".out", MISS.repeat(moves)));
        student("exact", "yes Miss | head -n " + moves);
        student("spaced", "yes 'Miss ' | head -n " + moves);

        shell("JAVA_OPTS=-Xmx96m $B grade t --submissions class --jobs 8 --json r.json");

        assertAllPass("exact", "spaced");
    }

    @Test
    void aCaseThatOutgrowsTheHeapIsGradedAndCheckedLikeAnyOther() throws Exception {
        int moves = 1_500_000;
        tree.with("t/2.in", "3\n" + moves + "\n" + "attack 1 0 0\n".repeat(moves))
                .with("t/3.in", ONE_MISS);
        student("right", "grep attack | sed 's/.*/Miss/'");

        shell("JAVA_OPTS=-Xmx40m $B grade t --submissions class --time-limit 30s --json r.json");
        Finished check = shell("JAVA_OPTS=-Xmx40m $B check t");

        assertAllPass("right");
        assertThat(check.out())
                .contains("t/2.in: and 1,499,000 more warnings", "3 of 3 cases valid, 1,500,002 warnings");
    }

    @Test
    void aDiskThatFillsWhileCompilingOrUnpackingIsOurFault() throws Exception {
        tree.with("compiled/ann.c", "char large[8 << 20] = {1};\nint main() { return large[0]; }")
                .with("unpacked/ann.zip", Archives.zip("a.sh", RIGHT, "data", new byte[8 << 20]))
                .withEmpty("small/disk");

        for (String folder : List.of("compiled", "unpacked")) {
            Finished grade = shell(
                    "TMPDIR=small bwrap --dev-bind / / --size 4000000 --tmpfs $PWD/small $B grade t --submissions "
                            + folder + " --json r.json");

            assertThat(grade.code()).as(grade.err()).isEqualTo(3);
            assertThat(verdicts()).containsExactly(entry("ann", "JE"));
            assertThat(grade.out()).contains("temporary files cannot be written to small");
        }
    }

    @Test
    void aCrashUnderAHardLimitOfTheShellIsNotScored() throws Exception {
        tree.with("class/ann.c", "int main() { volatile char local[20 << 20]; local[0] = 0; }");

        // Without capabilities even root cannot lift the limit.
        Finished grade =
                shell("ulimit -s 8192; bwrap --dev-bind / / --unshare-user --uid 1000 $B grade t --submissions class");

        assertThat(grade.code()).isEqualTo(3);
        assertThat(grade.out()).contains("a hard limit of your shell", "ulimit -Hs");

        student("bo", "head -c 9000000 /dev/zero > log && echo Miss");
        student("cai", "exit 1");
        Files.delete(tree.path("class/ann.c"));
        shell(
                "ulimit -f 8000; bwrap --dev-bind / / --unshare-user --uid 1000 $B grade t --submissions class --json r.json");
        assertThat(verdicts()).containsExactly(entry("bo", "JE"), entry("cai", "RE"));
    }

    @Test
    void aFullStdoutLosesNoReport() throws Exception {
        student("ann", "echo Hit");

        Finished grade = shell("$B grade t --submissions class --json r.json > /dev/full");

        assertThat(grade.code()).isEqualTo(2);
        assertThat(grade.err()).contains("stdout cannot be written");
        assertThat(verdicts()).containsExactly(entry("ann", "WA"));
    }

    @Test
    void aReportThatCannotBeWrittenCostsNoOtherAndEachIsNamed() throws Exception {
        student("ann", "echo Hit");
        Files.createSymbolicLink(tree.path("full.xml"), Path.of("/dev/full"));

        Finished grade =
                grade("--submissions", "class", "--csv", "/dev/full", "--junit", "full.xml", "--gradebook", "g.csv");

        assertThat(grade.code()).isEqualTo(2);
        assertThat(grade.err()).contains("/dev/full: cannot be written", "full.xml: cannot be written");
        assertThat(grade.out()).contains("ann");
        assertThat(verdicts()).containsExactly(entry("ann", "WA"));
        assertThat(tree.read("g.csv")).contains("ann");
    }

    @Test
    void aCachedGradingThatIsKilledAgainAndAgainEndsWithTheSameReport() throws Exception {
        battleship("generate", "--seed", "1", "--format", "duel", "--count", "100", "--out", "t/more");
        tree.with("class/ann.c", "#include <stdio.h>\nint main() { puts(\"True\"); }");
        student("bo", "echo Miss");
        grade("--submissions", "class");
        String uninterrupted = withoutTimes();
        Files.createDirectories(tree.path("cache"));
        Files.createDirectories(tree.path("tmp"));
        Random random = new Random(1);
        ProcessBuilder cached = command("grade", "t", "--submissions", "class", "--json", "r.json", "--cache", "cache");
        cached.environment().put("TMPDIR", "tmp");

        for (int kill = 0; kill < 3; kill++) {
            long enough = entries() + 1 + random.nextInt(30);
            Process grader = cached.redirectOutput(Redirect.DISCARD).start();
            while (entries() < enough) {
                assertThat(grader.waitFor(5, TimeUnit.MILLISECONDS))
                        .as("it ended before it was killed")
                        .isFalse();
            }
            grader.destroyForcibly().waitFor();
        }
        Finished resumed = finish(cached, "");

        assertThat(resumed.err()).containsPattern("Took [1-9]\\d* runs from the cache, and made [1-9]");
        assertThat(withoutTimes()).isEqualTo(uninterrupted);
    }

    private long entries() {
        return Stream.of(tree.path("cache").toFile().listFiles(File::isDirectory))
                .mapToLong(folder -> folder.list().length)
                .sum();
    }
}
