package battleship.program.download;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A time as Brightspace writes it in a name, in the site's language: {@code Oct 5, 2026 926 PM} or {@code 5. Okt. 2026 2126}. */
final class UploadTime {
    private static final Pattern TIME = Pattern.compile(
            "(?:(?<month>\\p{L}+)\\.? (?<day>\\d\\d?)|(?<dayFirst>\\d\\d?)\\.? (?:de )?(?<monthSecond>\\p{L}+)\\.?),? (?:de )?(?<year>\\d{4}),?"
                    + " (?<hour>\\d\\d?)(?:[_:.]| ?h ?)?(?<minute>\\d\\d)(?:\\h?(?<half>(?i)[AP])(?i:\\.?\\h?M\\.?))?");
    private static final Map<String, Set<Month>> ENGLISH = monthsIn(Stream.of(Locale.US, Locale.UK));

    /** Loading every language takes a moment, so it waits until one is needed. */
    private static final class AllLanguages {
        static final Map<String, Set<Month>> MONTHS = monthsIn(Stream.of(Locale.getAvailableLocales())
                .filter(locale -> locale.getCountry().isEmpty()));
    }

    private UploadTime() {}

    /** A number that grows with the time. Empty if it has another form, or its month is another in another language. */
    static OptionalLong minuteOf(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            return OptionalLong.empty();
        }
        String word = plain(Objects.requireNonNullElse(time.group("month"), time.group("monthSecond")));
        Set<Month> months = (ENGLISH.containsKey(word) ? ENGLISH : AllLanguages.MONTHS).getOrDefault(word, Set.of());
        if (months.size() != 1) {
            return OptionalLong.empty();
        }
        int day = Integer.parseInt(Objects.requireNonNullElse(time.group("day"), time.group("dayFirst")));
        int hour = Integer.parseInt(time.group("hour"));
        if (time.group("half") != null) {
            hour = hour % 12 + (time.group("half").equalsIgnoreCase("P") ? 12 : 0);
        }
        long days = (Long.parseLong(time.group("year")) * 12
                                + months.iterator().next().getValue())
                        * 31
                + day;
        return OptionalLong.of((days * 24 + hour) * 60 + Integer.parseInt(time.group("minute")));
    }

    private static Map<String, Set<Month>> monthsIn(Stream<Locale> locales) {
        Map<String, Set<Month>> months = new HashMap<>();
        locales.forEach(locale -> {
            for (Month month : Month.values()) {
                for (TextStyle style : List.of(TextStyle.SHORT, TextStyle.FULL, TextStyle.FULL_STANDALONE)) {
                    months.computeIfAbsent(plain(month.getDisplayName(style, locale)), first -> new HashSet<>())
                            .add(month);
                }
            }
        });
        return months;
    }

    private static String plain(String month) {
        return month.toLowerCase(Locale.ROOT).replace(".", "");
    }
}
