package battleship.io.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpoolFileTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, Spool.IN_HEAP, 3 * Spool.IN_HEAP + 1})
    void whatWasPutIsReadBackWithoutItsNeighbours(int size) throws IOException {
        byte[] content = new byte[size];
        new Random(1).nextBytes(content);
        try (SpoolFile file = new SpoolFile()) {
            Bytes before = file.put(Bytes.of(new byte[] {1}), Bytes.of(new byte[] {2}));
            Bytes kept = file.put(Spool.of(out -> out.write(content)));
            file.put(Bytes.of(new byte[] {3}));

            assertThat(before.readAll()).containsExactly(1, 2);
            assertThat(kept.readAll()).isEqualTo(content);
            assertThat(kept.open()).hasBinaryContent(content);
        }
    }
}
