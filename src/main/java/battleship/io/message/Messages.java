package battleship.io.message;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Numbers and failures as they are put in messages. */
public final class Messages {

    private Messages() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** "1 case", "2,000 cases". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** "a, b and 3 more", with at most this many named. */
    public static String list(List<String> items, int most) {
        String named = String.join(", ", items.subList(0, Math.min(most, items.size())));
        return items.size() <= most ? named : named + " and " + number(items.size() - most) + " more";
    }

    /** A measured value to three digits, or to its units if it has more: "0.0412", "7.5", "1,234". */
    public static String figure(double value) {
        return value >= 100
                ? number(Math.round(value))
                : BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** The text in lines of about this width. A quotation between backticks is never broken. */
    public static List<String> wrapped(String text, int width) {
        List<String> lines = new ArrayList<>();
        Pattern.compile("(?:`[^`]*+`|[^ ])++")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .forEach(word -> {
                    int last = lines.size() - 1;
                    if (last < 0 || lines.get(last).length() + 1 + word.length() > width) {
                        lines.add(word);
                    } else {
                        lines.set(last, lines.get(last) + " " + word);
                    }
                });
        return lines;
    }

    /** "8 MiB". */
    public static String size(long bytes) {
        String[] units = {"byte", "KiB", "MiB", "GiB"};
        int unit = 0;
        for (; unit < units.length - 1 && bytes % 1024 == 0; unit++) {
            bytes /= 1024;
        }
        return unit == 0 ? count(bytes, units[0]) : number(bytes) + " " + units[unit];
    }

    /** "0.5 s". */
    public static String time(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }

    /** Why a file operation failed, without the path: Java leaves the commonest reasons out of its messages. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file is in the way of a folder";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        if (failure instanceof FileNotFoundException && reason != null && reason.endsWith(")")) {
            reason = reason.substring(reason.lastIndexOf('(') + 1, reason.length() - 1);
        }
        return reason == null || reason.isEmpty()
                ? failure.getClass().getSimpleName()
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
