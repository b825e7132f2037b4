package battleship.download;

import battleship.io.UserException;
import battleship.submission.Platform;
import battleship.submission.Student;
import battleship.submission.Submission;
import battleship.submission.Upload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Brightspace: {@code 271836-442356 - Ann Adams - Oct 5, 2026 926 PM}, as a folder or in front of a file's name. There is
 * one for each upload, and an upload may add to the earlier ones or replace them.
 */
final class BrightspaceLayout implements Layout {
    private static final Pattern NAME = Pattern.compile("(?<id>\\d+)-\\d+ - (?<name>.+?) ?- "
            + "(?:(?<month>\\p{L}{3})\\p{L}*\\.? (?<day>\\d\\d?)|(?<dayFirst>\\d\\d?) (?<monthSecond>\\p{L}{3})\\p{L}*\\.?),? (?<year>\\d{4})"
            + " (?<hour>\\d\\d?)[_:]?(?<minute>\\d\\d)(?:\\h?(?<half>(?i)[AP])(?i:\\.?M\\.?))?(?: - (?<file>.+))?");
    private static final List<String> MONTHS = List.of("jan feb mar apr may jun jul aug sep oct nov dec".split(" "));

    @Override
    public List<Submission> take(List<Path> entries) throws UserException {
        List<Submission> submissions = new ArrayList<>();
        for (List<Entry> own : Layout.takeMatching(entries, NAME, name -> name.group("id"))) {
            List<Upload> uploads = new ArrayList<>();
            for (Entry entry : own) {
                String file = Objects.requireNonNullElse(
                        entry.name().group("file"), entry.name().group());
                uploads.add(Upload.of(entry.path(), file).inOrder(own.size() == 1 ? 0 : minuteOf(entry.name())));
            }
            Matcher first = own.get(0).name();
            submissions.add(
                    Submission.of(Student.on(Platform.BRIGHTSPACE, first.group("name"), first.group("id")), uploads));
        }
        return submissions;
    }

    /** A number that grows with the time. */
    private static long minuteOf(Matcher name) throws UserException {
        String monthName = Objects.requireNonNullElse(name.group("month"), name.group("monthSecond"));
        int month = MONTHS.indexOf(monthName.toLowerCase(Locale.ROOT));
        if (month < 0) {
            throw new UserException(name.group() + ": cannot tell which upload is the last, as the month is not in"
                    + " English; download again with Brightspace set to English");
        }
        int day = Integer.parseInt(Objects.requireNonNullElse(name.group("day"), name.group("dayFirst")));
        int hour = Integer.parseInt(name.group("hour"));
        if (name.group("half") != null) {
            hour = hour % 12 + (name.group("half").equalsIgnoreCase("P") ? 12 : 0);
        }
        long days = (Long.parseLong(name.group("year")) * 12 + month) * 31 + day;
        return (days * 24 + hour) * 60 + Integer.parseInt(name.group("minute"));
    }
}
