package battleship.load.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.support.LoadResults;
import org.junit.jupiter.api.Test;

class LoadMeterTest {
    private static final long MILLISECOND = 1_000_000;

    private final LoadMeter meter = new LoadMeter();

    @Test
    void withoutARateAStallIsOneLateShotAndAStandstill() {
        meter.begin(false);
        long start = System.nanoTime();

        meter.answered(start, start + 500 * MILLISECOND);

        IntervalStats interval = meter.read();
        assertThat(interval.millisAt(100)).isCloseTo(500, within(1.0));
        assertThat(interval.standstills()).singleElement().matches(still -> still.seconds() >= 0.5);
    }

    @Test
    void aStandstillBetweenTwoGamesDelaysNoShotAndStillBreaksTheLimit() {
        IntervalStats interval = aQuickAnswerAfterHalfASecond(false);

        assertThat(interval.millisAt(100)).isLessThan(2);
        assertThat(interval.standstills()).isNotEmpty();
        assertThat(LoadResults.limit(LatencyLimit.Kind.MAX, 100).heldIn(interval))
                .isFalse();
    }

    @Test
    void theWaitBetweenSlowlyPacedShotsIsNoStandstill() {
        assertThat(aQuickAnswerAfterHalfASecond(true).standstills()).isEmpty();
    }

    private IntervalStats aQuickAnswerAfterHalfASecond(boolean paced) {
        meter.begin(paced);
        long due = System.nanoTime() + 500 * MILLISECOND;
        meter.answered(due, due + MILLISECOND);
        return meter.read();
    }
}
