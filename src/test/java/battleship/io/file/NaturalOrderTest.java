package battleship.io.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class NaturalOrderTest {

    @Property(seed = "1", tries = 3000)
    void sortsAsIfEveryNumberWerePaddedWithZeros(
            @ForAll @Chars({'0', '1', '9', 'a', 'B', '-'}) @StringLength(max = 25) String a,
            @ForAll @Chars({'0', '1', '9', 'A', 'b', '-'}) @StringLength(max = 25) String b) {
        int padded = padded(a).compareTo(padded(b));

        assertThat(Integer.signum(NaturalOrder.OF_NAMES.compare(a, b)))
                .isEqualTo(Integer.signum(padded != 0 ? padded : a.compareTo(b)));
    }

    private static String padded(String name) {
        return Pattern.compile("\\d+")
                .matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number -> String.format("%030d", new BigInteger(number.group())));
    }
}
