package battleship.grade.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.grade.verdict.Judgement;
import battleship.program.cache.Cache;
import battleship.program.process.Limits;
import battleship.program.sandbox.SandboxMode;
import battleship.program.scheduler.RunCache;
import battleship.suite.problem.model.Limit;
import battleship.support.Grading;
import battleship.support.Tools;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.function.IOSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Interactive packages. The validator says a number, and wants it back. */
class InteractionTest {
    private static final String VALIDATOR = """
        #!/bin/sh
        read -r mode < "$1"
        echo 7
        [ "$mode" = closes ] && exec >&-
        read -r answer
        [ "$answer" = breaks ] && exit 1
        [ "$answer" = slowly ] && { timeout 1 sh -c 'while :; do :; done'; echo again; read -r answer; }
        [ "$answer" = stalls ] && seq 400000
        [ "$answer" = 7 ] && exit 42
        echo "it is 7" > "$3/judgemessage.txt"
        exit 43
        """;

    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makePackage(@TempDir Path root) {
        tree = new Tree(root)
                .with("p/problem.yaml", "problem_format_version: 2025-09\ntype: interactive\n")
                .with("p/output_validator/run", VALIDATOR)
                .with("p/data/secret/1.in", "open\n")
                .withEmpty("p/data/secret/1.ans");
        grading = new Grading(tree).on("p").limit(Limit.TIME, 300);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void theVerdictsComeInProblemtoolsOrder(String sandbox) throws IOException {
        Tools.needsSandbox(sandbox);
        Grading.Graded graded = grading.in(SandboxMode.valueOf(sandbox.toUpperCase(Locale.ROOT)))
                .withScript("right", "read n; echo $n")
                .withScript("wrong", "echo 8")
                .withScript("wrong-then-loops", "echo 8; while :; do :; done")
                .withScript("wrong-then-crashes-at-the-end", "read n; echo 8; read m || exit 1")
                .withScript("crashes-first", "exit 1")
                .withScript("right-then-crashes", "read n; echo $n; read m; exit 1")
                .withScript("right-then-loops", "read n; echo $n; while :; do :; done")
                .withScript("right-then-talks", "read n; echo $n; read m; seq 50000")
                .withScript("waits", "read n; read m")
                .withScript("waits-for-a-slow-validator", "read n; echo slowly; read m; echo $n")
                .withScript("fills-both-pipes", "echo stalls; exec yes")
                .withScript("floods", "read n; echo $n; exec yes")
                .withScript("breaks-the-validator", "echo breaks; while :; do :; done")
                .run();

        assertThat(graded.verdicts())
                .containsOnly(
                        entry("right", "AC"),
                        entry("wrong", "WA"),
                        entry("wrong-then-loops", "WA"),
                        entry("wrong-then-crashes-at-the-end", "WA"),
                        entry("crashes-first", "RE"),
                        entry("right-then-crashes", "RE"),
                        entry("right-then-loops", "TLE"),
                        entry("right-then-talks", "AC"),
                        entry("waits", "TLE"),
                        entry("waits-for-a-slow-validator", "AC"),
                        entry("fills-both-pipes", "TLE"),
                        entry("floods", "OLE"),
                        entry("breaks-the-validator", "JE"));
        Judgement wrong = graded.firstJudgementOf("wrong-then-crashes-at-the-end");
        assertThat(wrong.log()).isEqualTo("validator: 7\nprogram:   8\nit is 7");
        assertThat(wrong.forStudent().log()).isEqualTo("validator: 7\nprogram:   8");
        assertThat(graded.firstJudgementOf("waits").message()).contains("flush");
    }

    @Test
    void aValidatorsFailureIsNotKeptInTheCache() throws IOException {
        grading.withScript("right", "read n; echo $n").withScript("breaks", "echo breaks");
        Limits limits = new Limits(Duration.ofSeconds(9), 1 << 30, 1 << 20);
        IOSupplier<RunCache> open = () -> new RunCache(new Cache(tree.path("cache"), warning -> {}), limits, List.of());
        grading.cached(open.get()).run();

        RunCache again = open.get();
        grading.cached(again).run();

        assertThat(List.of(again.hits(), again.misses())).containsExactly(1L, 1L);
    }

    @Test
    void aValidatorThatClosesItsOutputEndsTheProgramsInput() throws IOException {
        tree.with("p/data/secret/1.in", "closes\n");

        grading.withScript("reads-all", "n=$(cat); echo $n").run().assertAllPass("reads-all");
    }
}
