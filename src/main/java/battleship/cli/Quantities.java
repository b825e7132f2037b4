package battleship.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Times and sizes as people type them. */
final class Quantities {

    private static final Pattern QUANTITY = Pattern.compile("(\\d{1,12}(?:\\.\\d+)?|\\.\\d+) ?([a-z]*)");

    private Quantities() {}

    static final class Time implements ITypeConverter<Duration> {

        private static final Map<String, Long> MILLIS =
                Map.of("ms", 1L, "", 1000L, "s", 1000L, "m", 60_000L, "min", 60_000L);

        @Override
        public Duration convert(String text) {
            long day = Duration.ofDays(1).toMillis();
            return Duration.ofMillis(parse(text, text, MILLIS, day, "a time such as 2s or 500ms, up to a day"));
        }
    }

    /** A bare number is refused: graders differ on whether it means bytes or megabytes. */
    static final class Size implements ITypeConverter<Long> {

        private static final Map<String, Long> BYTES = Map.of("b", 1L, "k", 1L << 10, "m", 1L << 20, "g", 1L << 30);

        @Override
        public Long convert(String text) {
            String shortened = text.replaceFirst("(?i)([kmg])i?b$", "$1");
            return parse(text, shortened, BYTES, 1L << 40, "a size with its unit, such as 512m or 1g");
        }
    }

    private static long parse(String typed, String text, Map<String, Long> units, long most, String expected) {
        Matcher quantity = QUANTITY.matcher(text.toLowerCase(Locale.ROOT));
        Long unit = quantity.matches() ? units.get(quantity.group(2)) : null;
        BigDecimal value =
                unit == null ? BigDecimal.ZERO : new BigDecimal(quantity.group(1)).multiply(BigDecimal.valueOf(unit));
        if (value.compareTo(BigDecimal.ONE) < 0 || value.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw new TypeConversionException("expected " + expected + " but was '" + typed + "'");
        }
        return value.longValue();
    }
}
