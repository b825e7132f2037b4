package battleship.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.error.UserException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A kind of report file. A report replaces only an earlier one of its kind, so no slip of the keyboard can cost a test, a
 * submission or a platform's sheet.
 *
 * @param opening how such a file begins, with each byte as one character
 */
public record ReportKind(String name, Pattern opening) {
    public static final ReportKind JSON =
            of("JSON report of a grading", "\\{\\s*\"version\"\\s*:\\s*\\d+,\\s*\"results\"");
    public static final ReportKind LOAD_JSON =
            of("JSON report of a load test", "\\{\\s*\"version\"\\s*:\\s*\\d+,\\s*\"settings\"");
    public static final ReportKind TOURNAMENT_JSON =
            of("JSON report of a tournament", "\\{\\s*\"version\"\\s*:\\s*\\d+,\\s*\"seed\"");
    public static final ReportKind TOURNAMENT_CSV = of("CSV report of a tournament", "rank,name,built_in,");
    public static final ReportKind GRADESCOPE = of("report for Gradescope", "\\{\\s*\"tests\"\\s*:\\s*\\[");
    public static final ReportKind JUNIT = of("JUnit report", "<\\?xml[^>]*>\\s*<testsuites name=\"battleship\"");
    public static final ReportKind CSV = of("CSV report", "submission,score,passed,out_of,worst");
    public static final ReportKind FEEDBACK_ARCHIVE =
            of("archive of feedback", "(?s)PK\\x03\\x04.{26,1000}?bs\\x15\\x00battleship feedback |PK\\x05\\x06");
    public static final ReportKind PAGE = of("page", "(?s)<!DOCTYPE html>.*? battleship</title>");
    public static final ReportKind PLAIN_GRADEBOOK = of("plain gradebook", "\\xEF\\xBB\\xBFname,id,points,late,worst");

    private static final int OPENING_BYTES = 8 << 10;
    private static final Pattern LETTER = Pattern.compile("[A-Za-z]");
    private static final int LETTERS_COMPARED = 10;

    /** A sheet that begins as this roster does, however either was saved, or the plain gradebook that it takes the place of. */
    public static ReportKind copyOf(Path roster) throws UserException {
        String firstLetters = LETTER.matcher(openingOf(roster))
                .results()
                .limit(LETTERS_COMPARED)
                .map(letter -> "[^A-Za-z]*+" + letter.group())
                .collect(Collectors.joining());
        return of("gradebook of " + roster, firstLetters + "|" + PLAIN_GRADEBOOK.opening);
    }

    /** Refuses a file that holds anything else. An empty one may have been made to take the report. */
    public void requireReplaceable(Path file) throws UserException {
        if (Files.isRegularFile(file)
                && file.toFile().length() > 0
                && !opening.matcher(openingOf(file)).lookingAt()) {
            throw new UserException(file + ": a report would overwrite this file, which is not an earlier " + name
                    + "; choose another name, or remove it");
        }
    }

    private static ReportKind of(String name, String opening) {
        return new ReportKind(name, Pattern.compile(opening));
    }

    private static String openingOf(Path file) throws UserException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(OPENING_BYTES), ISO_8859_1);
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        }
    }
}
