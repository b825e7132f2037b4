package battleship.load.measure;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HeapTest {

    private static final long GIB = 1 << 30;

    @Property(seed = "1")
    void bothOfItsRemediesFit(@ForAll @IntRange(min = 100_000, max = 50_000_000) int games) {
        String shortfall = Heap.shortfall(games, 2, 8, 1, capacity(GIB / 4)).orElseThrow();

        long heap = (long) numberAfter("-Xmx", shortfall) << 20;
        int fewer = numberAfter("--concurrent ", shortfall);
        assertThat(Heap.shortfall(games, 2, 8, 1, capacity(heap))).isEmpty();
        assertThat(Heap.shortfall(fewer, 2, 8, 1, capacity(GIB / 4))).isEmpty();
        assertThat(Heap.shortfall(games, 2, 8, 3, capacity(GIB / 4)).orElseThrow())
                .contains("--concurrent " + 3 * fewer);
        assertThat(Heap.shortfall(fewer + 1, 2, 8, 1, capacity(GIB / 4))).isPresent();
    }

    @Example
    void aHeapLargerThanTheMachineIsNoRoom() {
        assertThat(Heap.shortfall(1_000_000, 2, 8, 1, new Heap.Capacity(16 * GIB, 0.85, true, 2 * GIB))
                        .orElseThrow())
                .contains("this machine's memory is 2 GiB");
    }

    private static Heap.Capacity capacity(long heap) {
        return new Heap.Capacity(heap, 0.85, heap < 32 * GIB, 1024 * GIB);
    }

    private static int numberAfter(String flag, String text) {
        return Integer.parseInt(text.replaceFirst(".*" + flag + "(\\d+).*", "$1"));
    }
}
