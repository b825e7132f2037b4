package battleship.checker;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.Lines;
import battleship.support.Trickle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LineComparisonTest {

    @Property(seed = "1", tries = 5000)
    void acceptsExactlyWhatIsEqualOnceTidied(
            @ForAll @Chars({'a', ' ', '\n', '\r'}) @StringLength(max = 6) String expected,
            @ForAll @Chars({'a', ' ', '\n'}) @StringLength(max = 3) String first,
            @ForAll @Chars({'a', ' ', '\n'}) @StringLength(max = 2) String second)
            throws IOException {
        assertThat(compare(expected.getBytes(UTF_8), first + "\n", second + "\n")
                        .isEmpty())
                .isEqualTo(tidied(expected).equals(tidied(first + "\n" + second)));
    }

    @Test
    void decodesTheExpectedFileLikeAnInput() throws IOException {
        assertThat(compare("Hit\r\nMiss\r\n".getBytes(UTF_16), "Hit\nMiss\n")).isEmpty();
        assertThat(compare("\uFEFFHit\r\n\u001A".getBytes(UTF_8), "Hit\n")).isEmpty();
        assertThat(compare("Hit\u001A".getBytes(UTF_8), "Hit\n")).isEmpty();
    }

    @Test
    void showsOneMissingLineAsOneLine() throws IOException {
        assertThat(compare("a\nb\nc\nd\ne\nf\n".getBytes(UTF_8), "a\nb\n", "c\ne\n", "f\n"))
                .contains(new Difference(4, 4, List.of("b", "c"), List.of("d"), List.of()));
    }

    @Test
    void findsOutputPastTheExpectedEnd() throws IOException {
        assertThat(compare("a\n".getBytes(UTF_8), "a\n", "b\n"))
                .contains(new Difference(2, 2, List.of("a"), List.of(), List.of("b")));
    }

    private static Optional<Difference> compare(byte[] expected, String... actual) throws IOException {
        LineComparison comparison = new LineComparison(new Lines(new Trickle(expected, new Random(1))));
        for (String text : actual) {
            comparison.acceptText(text);
        }
        return comparison.finish();
    }

    private static String tidied(String text) {
        return text.replaceAll("\r\n?", "\n").replaceAll(" +\n", "\n").stripTrailing();
    }
}
