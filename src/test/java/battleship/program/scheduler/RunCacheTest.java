package battleship.program.scheduler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.text.Bytes;
import battleship.program.build.ProgramSource;
import battleship.program.cache.Cache;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.support.Sources;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCacheTest {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(1), 1 << 30, 1000);
    private static final ProgramSource PROGRAM = Sources.of("ann", Path.of("ann"), List.of());
    private static final Usage USAGE = new Usage(Duration.ofMillis(3), Duration.ofMillis(2), 4096);

    private final List<String> warnings = new ArrayList<>();

    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void aRunComesBackWhole() throws IOException {
        keepARun(cacheOf("first", LIMITS));
        RunCache later = cacheOf("first", LIMITS);

        RunOutcome.Ran kept = later.find(PROGRAM, input("input")).orElseThrow();

        assertThat(kept.gap()).isEqualTo("may need version 3.99");
        assertThat(kept.result()).isEqualTo(resultWith(kept.result().output()));
        assertThat(kept.result().output().readAll()).asString(UTF_8).isEqualTo("output");
        assertThat(List.of(later.hits(), later.misses())).containsExactly(1L, 0L);
    }

    @Test
    void anotherInputProgramOrLimitRunsAgain() throws IOException {
        RunCache first = cacheOf("first", LIMITS);
        keepARun(first);

        assertThat(first.misses()).isOne();
        assertThat(first.find(PROGRAM, input("other"))).isEmpty();
        assertThat(cacheOf("changed", LIMITS).find(PROGRAM, input("input"))).isEmpty();
        assertThat(cacheOf("first", new Limits(Duration.ofSeconds(3), 1 << 30, 1000))
                        .find(PROGRAM, input("input")))
                .isEmpty();
    }

    @Test
    void anEntryThatIsDamagedOrCutAnywhereIsAMissAndIsReplaced() throws IOException {
        RunCache cache = cacheOf("first", LIMITS);
        keepARun(cache);
        String name = tree.files("").get(0);
        byte[] whole = Files.readAllBytes(tree.path(name));

        for (int place = 0; place < whole.length; place++) {
            byte[] damaged = whole.clone();
            damaged[place] ^= 1;
            for (byte[] entry : List.of(damaged, Arrays.copyOf(whole, place))) {
                tree.with(name, entry);
                assertThat(cache.find(PROGRAM, input("input"))).isEmpty();
            }
        }
        keepARun(cache);
        assertThat(cache.find(PROGRAM, input("input"))).isPresent();
    }

    @Test
    void aProgramWithoutAFingerprintIsNotKept() throws IOException {
        RunCache cache = cacheOf("", LIMITS);
        keepARun(cache);

        assertThat(cache.find(PROGRAM, input("input"))).isEmpty();
        assertThat(warnings).singleElement().asString().contains("it cannot be known which files a command reads");
    }

    private RunCache cacheOf(String fingerprint, Limits limits) throws IOException {
        RunCache cache = new RunCache(new Cache(tree.root(), warnings::add), limits, List.of());
        cache.keep(new Worker.Run(0, PROGRAM, null, null), new RunOutcome.Built(fingerprint));
        return cache;
    }

    private static void keepARun(RunCache cache) throws IOException {
        cache.keep(
                new Worker.Run(1, PROGRAM, input("input"), null),
                new RunOutcome.Ran(resultWith(bytes("output")), "may need version 3.99"));
    }

    private static RunResult resultWith(Bytes output) {
        return new RunResult(RunResult.End.EXITED, 7, output, "oops", USAGE, "files in /tmp");
    }

    private static Exchange input(String text) {
        return new Exchange.WholeInput(bytes(text));
    }

    private static Bytes bytes(String text) {
        return Bytes.of(text.getBytes(UTF_8));
    }
}
