package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import battleship.game.rules.Outcome;
import battleship.io.console.Console;
import battleship.load.Fault;
import battleship.load.LoadEngine;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The command in this process, where its boards can be made to misbehave. */
class LoadCommandTest {

    private static final Map<String, Predicate<Outcome>> MOMENTS = Map.of(
            "placement", outcome -> outcome instanceof Outcome.Placed,
            "miss", outcome -> outcome instanceof Outcome.Miss,
            "last shot", outcome -> outcome instanceof Outcome.Hit hit && hit.fleetIsSunk());

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int code;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "WRONG, placement, --games 50", "WRONG, miss, --duration 50ms", "WRONG, last shot, --games 50",
        "LOST, placement, --games 50", "LOST, miss, --duration 50ms --rate 1000", "LOST, last shot, --games 50",
        "DOUBLED, placement, --games 50", "DOUBLED, miss, --duration 50ms", "DOUBLED, last shot, --games 50"
    })
    void eachFaultyAnswerIsCountedOnceAndFailsTheTest(Fault fault, String moment, String flags) throws Exception {

        JsonNode report =
                load(fault.engine(3, MOMENTS.get(moment)), "--format solo --concurrent 8 --warmup 0 " + flags);

        assertThat(code).isEqualTo(1);
        assertThat(report.get("errors").asInt()).isEqualTo(3);
        assertThat(report.get("errors_by_kind")
                        .get(fault.name().toLowerCase(Locale.ROOT))
                        .asInt())
                .isEqualTo(3);
        assertThat(out.toString(UTF_8)).contains("Failed: 3 answers");
    }

    @ParameterizedTest
    @CsvSource({"--games 1000", "--duration 1h", "--games 1000 --rate 100000"})
    void aTestEndsWhenEveryAnswerIsLost(String flags) throws Exception {
        JsonNode report = load(Fault.LOST.engine(Integer.MAX_VALUE, MOMENTS.get("miss")), "--concurrent 5 " + flags);

        assertThat(code).isEqualTo(1);
        // Five games of the warm-up, and five of the test.
        assertThat(report.at("/errors_by_kind/lost").asInt()).isEqualTo(10);
    }

    @Test
    void aBoardThatCrashesIsOurOwnFault() {
        assertThatThrownBy(() -> load(Fault.CRASH.engine(1, MOMENTS.get("miss")), "--games 10"))
                .hasMessage("injected");
    }

    @Test
    void aRandomPlayerNeedsAsManyShotsInSoloAsTheorySays() throws Exception {
        JsonNode report = load(new LoadEngine(2), "--format solo --games 5000 --warmup 0 --seed 1");

        assertThat(report.get("games_completed").asInt()).isEqualTo(5000);
        // The last of 17 cells among 100 has a deviation of 4.81 shots, so the mean's is 0.068.
        assertThat(report.get("shots").asDouble() / 5000).isCloseTo(17 * 101 / 18.0, within(3 * 0.068));
    }

    @ParameterizedTest
    @CsvSource({"duel", "solo", "sonar"})
    void aSeedGivesTheSameGamesHoweverTheyAreScheduled(String format) throws Exception {
        String games = "--format " + format + " --games 100 ";
        JsonNode crowded = load(new LoadEngine(2), games + "--concurrent 1000 --warmup 20ms");
        JsonNode single = load(new LoadEngine(1), games + "--concurrent 1 --warmup 0");
        JsonNode other = load(new LoadEngine(2), games + "--concurrent 7 --warmup 0 --seed 2");

        assertThat(crowded.get("shots")).isEqualTo(single.get("shots")).isNotEqualTo(other.get("shots"));
        assertThat(List.of(crowded, single, other))
                .allMatch(report -> report.get("errors").asInt() == 0
                        && report.get("games_completed").asInt() == 100)
                .extracting(report -> report.get("peak_concurrent").asInt())
                .containsExactly(100, 1, 7);
    }

    @Test
    void aStallShowsInEveryShotThatItHeldUp() throws Exception {
        // One game warms up and two are measured. The first of those stalls on its last shot, so half the shots are
        // late.
        AtomicInteger games = new AtomicInteger();
        LoadEngine stalling = Fault.WRONG.engine(0, outcome -> {
            if (MOMENTS.get("last shot").test(outcome) && games.incrementAndGet() == 2) {
                stall();
            }
            return false;
        });

        JsonNode report =
                load(stalling, "--format solo --concurrent 1 --games 2 --rate 1000 --warmup 0 --max-p99 300ms");

        assertThat(report.at("/latency_ms/p90").asDouble()).isGreaterThan(400);
        assertThat(report.get("rate_held").asBoolean()).isFalse();
        assertThat(out.toString(UTF_8)).contains("The rate was not held", "over the limit of 300 ms");
        assertThat(code).isEqualTo(1);
    }

    @Test
    void shotsThatAStallHeldUpToTheEndCountToo() throws Exception {

        LoadEngine stalling = Fault.WRONG.engine(0, outcome -> {
            if (MOMENTS.get("last shot").test(outcome)) {
                stall();
            }
            return false;
        });

        JsonNode report =
                load(stalling, "--format solo --concurrent 1 --duration 400ms --rate 1000 --warmup 0 --max-p99 100ms");

        assertThat(report.get("shots").asInt()).isLessThanOrEqualTo(100);
        assertThat(report.get("shots").asInt() + report.get("shots_overdue").asInt())
                .isEqualTo(400);
        assertThat(report.at("/latency_ms/p90").asDouble()).isGreaterThan(200);
        assertThat(code).isEqualTo(1);
    }

    @Test
    void withoutARateAStandstillIsToldAndOnlyTheWorstLatencyShowsIt() throws Exception {
        // The first game warms up.
        AtomicInteger games = new AtomicInteger();
        LoadEngine stalling = Fault.WRONG.engine(0, outcome -> {
            if (MOMENTS.get("last shot").test(outcome) && games.incrementAndGet() == 2) {
                stall();
            }
            return false;
        });

        JsonNode report = load(
                stalling, "--format solo --concurrent 1 --games 20 --warmup 0 --max-p99 400ms --max-latency 400ms");

        assertThat(report.get("standstills").findValues("seconds")).anyMatch(seconds -> seconds.asDouble() >= 0.499);
        assertThat(report.get("limits").findValuesAsText("held")).containsExactly("true", "false");
        assertThat(report.get("cautions").toString()).contains("--max-p99 needs --rate");
        assertThat(out.toString(UTF_8))
                .contains(
                        "Games stood still",
                        "Held: p99 is ",
                        "Failed: the longest wait for an answer is ",
                        "over the limit of 400 ms");
        assertThat(code).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"--games 3", "--duration 450ms"})
    void aStandstillBetweenTwoGamesDelaysNoShotAndStillBreaksTheLimit(String length) throws Exception {
        // One game warms up, and the stall comes as the second measured one places its fleet.
        AtomicInteger games = new AtomicInteger();
        LoadEngine stalling = Fault.WRONG.engine(0, outcome -> {
            if (MOMENTS.get("placement").test(outcome) && games.incrementAndGet() == 3) {
                stall();
            }
            return false;
        });

        JsonNode report = load(stalling, "--format solo --concurrent 1 --warmup 0 --max-latency 100ms " + length);

        assertThat(report.get("standstills")).isNotEmpty();
        assertThat(code).isEqualTo(1);
    }

    @Test
    void theWaitBetweenSlowlyPacedShotsIsNoStandstill() throws Exception {
        JsonNode report = load(new LoadEngine(1), "--concurrent 1 --duration 600ms --rate 2 --warmup 0");

        // A busy machine may stand still, but never for longer than a shot waited.
        double worst = report.at("/latency_ms/max").asDouble() / 1000;
        assertThat(report.get("shots").asInt() + report.get("shots_overdue").asInt())
                .isEqualTo(2);
        assertThat(report.get("standstills").findValues("seconds")).noneMatch(seconds -> seconds.asDouble() > worst);
    }

    @Test
    void whatWasNotMeasuredIsADashAndHoldsNoLimit() throws Exception {
        Path page = folder.resolve("load.html");
        LoadEngine deaf = Fault.LOST.engine(Integer.MAX_VALUE, MOMENTS.get("placement"));

        JsonNode report = load(deaf, "--games 3 --warmup 0 --max-p99 1s --html " + page);

        assertThat(report.at("/limits/0/held").asBoolean(true)).isFalse();
        assertThat(report.has("latency_ms")).isFalse();
        assertThat(out.toString(UTF_8)).contains("latency  -\n", "heap     -\n", "Failed: no shot was measured");
        assertThat(page).content().contains("<dt>p99 latency</dt><dd>-</dd>");
    }

    private static void stall() {
        long until = System.nanoTime() + Duration.ofMillis(500).toNanos();
        while (System.nanoTime() < until) {
            LockSupport.parkNanos(until - System.nanoTime());
        }
    }

    private JsonNode load(LoadEngine engine, String flags) throws Exception {
        Path json = folder.resolve("load.json");
        LoadCommand command = new LoadCommand(jobs -> engine);
        Commands.withConverters(new CommandLine(command)).parseArgs((flags + " --json " + json).split(" "));
        code = command.run(new Console(out, out, false, false));
        return new ObjectMapper().readTree(json.toFile());
    }
}
