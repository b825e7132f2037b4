package battleship.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.HdrHistogram.Histogram;

class IntervalMergerTest {

    @Property(tries = 40, seed = "1")
    void nothingIsLostWhateverTheOrderAndThePauses(@ForAll long seed) {
        Random random = new Random(seed);
        List<IntervalStats> series = new ArrayList<>();
        IntervalMerger merger = new IntervalMerger(3, series::add);
        List<Integer> turns = new ArrayList<>(
                IntStream.range(0, 12).mapToObj(i -> random.nextInt(3)).toList());
        Histogram all = IntervalStats.noLatencies();
        long[] millis = new long[3];
        for (int machine : turns) {
            IntervalStats interval = interval(
                    random.nextInt(4) == 0 ? 1 + random.nextInt(4000) : 1000,
                    1 + random.nextInt(1_000_000),
                    random.nextInt(50));
            all.add(interval.latencies());
            millis[machine] += interval.length().toMillis();
            merger.add(machine, interval);
        }
        IntStream.range(0, 3).forEach(merger::finish);

        IntervalStats whole = series.stream().reduce(IntervalStats::then).orElseThrow();
        assertThat(whole.latencies()).isEqualTo(all);
        assertThat(whole.gamesCompleted()).isEqualTo(12);
        assertThat(whole.length().toMillis())
                .isEqualTo(LongStream.of(millis).max().orElseThrow());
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
        return new IntervalStats(Duration.ofMillis(millis), latencies, 0, 1, 10, Duration.ZERO);
    }
}
