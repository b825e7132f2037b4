package battleship.load.measure;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Cases;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.HdrHistogram.Histogram;

class IntervalMergerTest {

    @Property(tries = 40, seed = "1")
    void nothingIsLostWhateverTheOrderAndThePauses(@ForAll("reports") List<Sent> reports) {
        List<IntervalStats> series = new ArrayList<>();
        IntervalMerger merger = new IntervalMerger(3, series::add);

        Histogram all = IntervalStats.noLatencies();
        long[] millis = new long[3];
        for (Sent sent : reports) {
            int machine = sent.machine();
            IntervalStats interval = interval(sent.millis(), sent.latency(), sent.shots());
            all.add(interval.latencies());
            millis[machine] += interval.length().toMillis();
            merger.add(machine, interval);
        }
        IntStream.range(0, 3).forEach(merger::finish);

        IntervalStats whole = series.stream().reduce(IntervalStats::then).orElseThrow();
        assertThat(whole.latencies()).isEqualTo(all);
        assertThat(whole.gamesCompleted()).isEqualTo(reports.size());
        assertThat(whole.length().toMillis())
                .isEqualTo(LongStream.of(millis).max().orElseThrow());
    }

    record Sent(int machine, int millis, int latency, int shots) {}

    @Provide
    Arbitrary<List<Sent>> reports() {
        Arbitrary<Integer> millis = Arbitraries.oneOf(Arbitraries.just(1000), Cases.evenly(1, 4000));
        return Combinators.combine(Cases.evenly(0, 2), millis, Cases.evenly(1, 1_000_000), Cases.evenly(0, 49))
                .as(Sent::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    @Example
    void percentilesAreOfAllShotsAndNoAverage() {
        List<IntervalStats> series = new ArrayList<>();
        IntervalMerger merger = new IntervalMerger(2, series::add);

        merger.add(0, interval(1000, 1000, 98));
        assertThat(series).isEmpty();
        merger.add(1, interval(1003, 2000, 2));

        assertThat(series).singleElement().satisfies(second -> {
            assertThat(List.of(second.millisAt(90), second.millisAt(99))).containsExactly(0.001, 0.002);
            assertThat(second.live()).isEqualTo(20);
        });
    }

    private static IntervalStats interval(long millis, long latency, int shots) {
        Histogram latencies = IntervalStats.noLatencies();
        if (shots > 0) {
            latencies.recordValueWithCount(latency, shots);
        }
        return new IntervalStats(Duration.ofMillis(millis), latencies, 0, 1, 10, Duration.ZERO, List.of());
    }
}
