package battleship.io.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BytesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, Spool.IN_HEAP, Spool.IN_HEAP + 1, 3 * Spool.IN_HEAP})
    void aDifferenceInTheLastByteCounts(int size) throws IOException {
        Bytes zeros = Bytes.of(new byte[size]);
        byte[] other = new byte[size];
        other[size - 1] = 1;

        assertThat(zeros.isSameAs(Bytes.of(new byte[size]))).isTrue();
        assertThat(zeros.isSameAs(Bytes.of(other))).isFalse();
    }
}
