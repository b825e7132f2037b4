package battleship.cli.flags;

import battleship.io.message.Share;
import battleship.tournament.TournamentPlan;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Times, sizes and counts as people type them. */
public final class Quantities {

    private static final Pattern QUANTITY = Pattern.compile("(\\d{1,12}(?:\\.\\d+)?|\\.\\d+) ?([a-z]*)");

    private static final long BILLION = 1_000_000_000;
    private static final Map<String, Long> MILLIS =
            Map.of("ms", 1L, "", 1000L, "s", 1000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L);

    private Quantities() {}

    public static Duration time(String text) {
        return time(text, "");
    }

    private static Duration time(String text, String otherChoice) {
        long day = Duration.ofDays(1).toMillis();
        return Duration.ofMillis(
                parse(text, text, MILLIS, day, otherChoice + "a time such as 2s or 500ms, from 1ms to a day,"));
    }

    public static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException(
                    "expected a whole number of up to 18 digits, such as 7, but was '" + text + "'");
        }
    }

    public static final class TimeOrNone implements ITypeConverter<Duration> {

        @Override
        public Duration convert(String text) {
            return text.matches("0+(\\.0+)? ?(ms|s|m|min|h)?") ? Duration.ZERO : time(text, "0 or ");
        }
    }

    /** A bare number is refused: it could mean seconds, as elsewhere, or milliseconds, as in the summary. */
    public static final class Latency implements ITypeConverter<Duration> {

        private static final Map<String, Long> NANOS =
                Map.of("ns", 1L, "us", 1000L, "ms", 1_000_000L, "s", 1_000_000_000L);

        @Override
        public Duration convert(String text) {
            long day = Duration.ofDays(1).toNanos();
            return Duration.ofNanos(
                    parse(text, text, NANOS, day, "a time with its unit, such as 50ms or 200us, from 1ns to a day,"));
        }
    }

    public static final class Count implements ITypeConverter<Integer> {

        @Override
        public Integer convert(String text) {
            return count(text, BILLION);
        }
    }

    public static final class Jobs implements ITypeConverter<Integer> {

        @Override
        public Integer convert(String text) {
            return count(text, JobsFlag.MOST);
        }
    }

    public static final class OfWhole implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return Share.parse(text)
                    .orElseThrow(() ->
                            new TypeConversionException("expected " + Share.EXPECTED + ", but was '" + text + "'"));
        }
    }

    public static final class Games implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return count(text, TournamentPlan.MOST_GAMES);
        }
    }

    private static int count(String text, long most) {
        String digits = ungrouped(text);
        long count = digits.matches("\\d{1,10}") ? Long.parseLong(digits) : 0;
        if (count < 1 || count > most) {
            throw new TypeConversionException("expected a whole number from 1 to " + most + " but was '" + text + "'");
        }
        return (int) count;
    }

    public static final class Rate implements ITypeConverter<Double> {

        @Override
        public Double convert(String text) {
            String expected = "a number of shots a second, such as 50000, from 0.001 to 1000000000,";
            return parse(text, ungrouped(text), Map.of("", 1000L), 1000 * BILLION, expected) / 1000.0;
        }
    }

    public static final class Points implements ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            BigDecimal points =
                    text.matches("\\d{1,9}([.,]\\d\\d?)?") ? new BigDecimal(text.replace(',', '.')) : BigDecimal.ZERO;
            if (points.signum() == 0) {
                throw new TypeConversionException(
                        "expected a number above 0, such as 10 or 7.5, but was '" + text + "'");
            }
            return points;
        }
    }

    /** Takes the separators out of "1,000,000" and "1_000_000". */
    private static String ungrouped(String text) {
        return text.matches("\\d{1,3}([,_]\\d{3})+") ? text.replaceAll("[,_]", "") : text;
    }

    /** A bare number is refused: graders differ on whether it means bytes or megabytes. */
    static final class Size implements ITypeConverter<Long> {

        private static final Map<String, Long> BYTES = Map.of("b", 1L, "k", 1L << 10, "m", 1L << 20, "g", 1L << 30);

        @Override
        public Long convert(String text) {
            String shortened = text.replaceFirst("(?i)([kmg])i?b$", "$1");
            return parse(
                    text, shortened, BYTES, 1L << 40, "a size with its unit, such as 512m or 1g, from 1b to 1024g,");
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
