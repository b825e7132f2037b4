package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.RandomCases;
import java.io.BufferedReader;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunIT extends EndToEnd {

    @Test
    void answersStdinAndNothingElse() throws Exception {
        assertThat(finish(command(), ONE_MISS)).isEqualTo(new Finished(0, MISS, ""));
    }

    @Test
    void badInputKeepsTheAnswersBeforeIt() throws Exception {
        assertThat(finish(command(), "3\n2\nattack 1 0 0\nfire 1 0 0\n"))
                .isEqualTo(new Finished(2, MISS, "<stdin>:4: expected a command, place or attack, found 'fire'\n"));
    }

    @Test
    void soloPromptsFirstAnswersEachLineAndEndsWithTheGame() throws Exception {
        Process process = command("run", "--format", "solo").start();
        try (BufferedReader answers = process.inputReader(UTF_8);
                Writer moves = process.outputWriter(UTF_8)) {
            var expected = Files.readAllLines(PROJECT.resolve("outputs/solo/shortest-game.out"))
                    .iterator();
            int sent = 0;
            for (String move : Files.readAllLines(PROJECT.resolve("inputs/solo/shortest-game.in"))) {
                if (sent++ != 5) {
                    assertThat(answers.readLine()).isEqualTo(expected.next());
                }
                moves.append(move).append('\n').flush();
            }
            assertThat(answers.lines()).containsExactly(expected.next(), "The entire fleet has been sunk.");
            assertThat(process.waitFor()).isZero();
        }
    }

    @Test
    void anAnswerDoesNotWaitForHalfOfTheNextCommand() throws Exception {
        Process process = command().start();
        try (BufferedReader answers = process.inputReader(UTF_8);
                Writer moves = process.outputWriter(UTF_8)) {
            moves.append("3 2 place 2 1 0 0 H\nattack 1\n").flush();
            assertThat(answers.readLine()).isEqualTo("True");
            moves.append("0 0\n").flush();
            assertThat(answers.readLine()).isEqualTo("Player 1 wins!");
            assertThat(process.waitFor()).isZero();
        }
    }

    @Test
    void aPipeThatWaitsForAnEarlierAnswerDoesNotHoldItUp() throws Exception {
        tree.with("a.in", ONE_MISS);

        Finished run = shell("mkfifo b.in; $B run a.in b.in -j1 | { read name; read answer; cat a.in > b.in; cat; }");

        assertThat(run.out()).isEqualTo("==> b.in <==\n" + MISS);
    }

    @Test
    void aClosedStdoutEndsItQuietlyAndAFullOneDoesNot() throws Exception {
        tree.with("big.in", RandomCases.duel(new Random(1), 5, 100_000));

        assertThat(shell("{ $B < big.in; echo code $? >&2; } | head -n 1").err())
                .isEqualTo("code 0\n");
        tree.with("a.in", "oops 1 h");
        assertThat(shell("{ $B run . ; echo code $? >&2; } | head -n 2").err()).endsWith("code 2\n");
        assertThat(shell("$B < big.in > /dev/full"))
                .isEqualTo(new Finished(2, "", "battleship: stdout cannot be written: no space left on device\n"));
    }

    @Test
    void aBadCaseFailsAloneAndLeavesItsOldOutput() throws Exception {
        tree.with("t/a/1.in", ONE_MISS)
                .with("t/a/2.in", "3\n2\nattack 1 0 0\n")
                .with("t/b/3.inp", ONE_MISS)
                .with("t/none.in", "3 0")
                .with("o/a/2.out", "old");

        Finished run = shell("mkfifo t/pipe.in && $B run t --out o");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("t/a/2.in:3: ", "t/pipe.in: cannot be read", "wrote 3 of 5 outputs");
        assertThat(tree.files("o")).containsExactly("a/1.out", "a/2.out", "b/3.out", "none.out");
        assertThat(tree.read("o/a/2.out")).isEqualTo("old");
        assertThat(tree.read("o/b/3.out")).isEqualTo(MISS);
    }

    @Test
    void aWriteThatFailsHalfWayDamagesNothing() throws Exception {
        tree.with("t/big.in", RandomCases.duel(new Random(1), 5, 20_000))
                .with("t/small.in", ONE_MISS)
                .with("o/big.out", "old");

        Finished run = shell("$B -V; ulimit -f 20; $B run t --out o");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("o/big.out: cannot be written");
        assertThat(tree.files("o")).containsExactly("big.out", "small.out");
        assertThat(tree.read("o/big.out")).isEqualTo("old");
    }

    @Test
    void aKillHalfWayDamagesNothing() throws Exception {
        tree.with("o/slow.out", "old");
        shell("mkfifo slow.in");
        Process process = command("run", "slow.in", "--out", "o").start();
        try (Writer pipe = Files.newBufferedWriter(tree.path("slow.in"))) {
            // A pipe holds far less than this, so most of it has been answered once it is written.
            pipe.append("3 9999999\n").append("attack 1 0 0\n".repeat(50_000)).flush();
            assertThat(tree.files("o")).hasSize(2);
            process.destroyForcibly().waitFor();
        }

        assertThat(tree.read("o/slow.out")).isEqualTo("old");
    }

    @Test
    void theLargestBoardWithAMillionShipsFitsASmallHeap() throws Exception {
        try (Writer input = Files.newBufferedWriter(tree.path("big.in"))) {
            input.write("10000 1000000\n");
            for (int i = 0; i < 990_000; i++) {
                input.write("place 1 1 " + i / 99 + " " + i % 99 * 101 + " H\n");
            }
            for (int column = 0; column < 10_000; column++) {
                input.write("place 2 10000 0 " + column + " V\n");
            }
        }

        Finished run = shell("JAVA_OPTS=-Xmx256m $B < big.in");

        assertThat(run.err()).isEmpty();
        assertThat(run.out().equals("True\n".repeat(1_000_000))).isTrue();

        Finished starved = shell("JAVA_OPTS=-Xmx24m $B < big.in");

        assertThat(starved.code()).isEqualTo(3);
        assertThat(starved.err()).contains("out of memory").doesNotContain("\tat ");
    }

    @Test
    void debuggingShowsAFaultsStackTraceAndAkkasLogOnStderr() throws Exception {
        tree.with(
                "big.in",
                "10000 1000000\n"
                        + IntStream.range(0, 100_000)
                                .mapToObj(i -> "place 1 1 " + i / 157 * 15 + " " + i % 157 * 64 + " H\n")
                                .collect(Collectors.joining()));

        Finished run = shell("BATTLESHIP_DEBUG=1 JAVA_OPTS=-Xmx24m $B < big.in");

        assertThat(run.code()).isEqualTo(3);
        assertThat(run.err())
                .contains("java.lang.OutOfMemoryError", "Slf4jLogger started", "out of memory; give Java more");
        assertThat(run.out()).doesNotContain("Slf4j");
    }
}
