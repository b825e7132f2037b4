package battleship.io.message;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShareTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "70% | 0.7",
                "70 % | 0.7",
                "70 | 0.7",
                "0.7 | 0.7",
                "0,7 | 0.7",
                "0.5% | 0.005",
                "100% | 1",
                "0 | 0"
            })
    void aShareIsReadAsPeopleWriteIt(String text, double share) {
        assertThat(Share.parse(text)).contains(share);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "101%", "-5%", "", "half", "1e2", "7/10"})
    void oneThatIsUnclearOrOutOfRangeIsRefused(String text) {
        assertThat(Share.parse(text)).isEmpty();
    }
}
