package battleship.report;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.suite.checker.Difference;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffViewTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' 123'              | ·123",
                "'Hit,  carrier.'    | Hit,··carrier.",
                "'Hit,\tcarrier.'    | Hit,<TAB>carrier.",
                "'Hit,\u00A0carrier' | Hit,<U+00A0>carrier",
                "'□□□□□'             | <U+25A1><U+25A1><U+25A1>□□",
                "'M\u0456ss.'        | M<U+0456>ss.",
                "'\u001B[2JMiss.'    | <U+001B>[2JMiss.",
                "''                  | (blank line)"
            })
    void makesInvisibleDifferencesVisible(String line, String shown) {
        Difference difference = new Difference(1, 1, List.of(), List.of(line), List.of("other"), true);

        assertThat(DiffView.rows(difference, "referee").get(0))
                .isEqualTo(new DiffView.Row(DiffView.Side.EXPECTED, "expected", "1", shown));
    }
}
