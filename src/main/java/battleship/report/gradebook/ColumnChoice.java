package battleship.report.gradebook;

import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.submission.Platform;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of a roster's columns can take points, and which of those the teacher means. */
final class ColumnChoice {
    private static final String READ_ONLY = "is read-only, as the platform works it out";
    private static final String LABELS = "takes labels, not points";

    private static final Pattern ABOUT_THE_STUDENT = Pattern.compile(
            "(?i)section|root account|last access|availability|child course id|last downloaded from this course|"
                    + "institution|department|" + Roster.BRIGHTSPACE_LAST);
    private static final Pattern CANVAS_TOTAL =
            Pattern.compile("(?!.* \\(\\d+\\)$).*(?:Current|Final|Override) (?:Score|Points|Grade).*");

    /** How Blackboard and Brightspace mark their totals, and the columns that are not shown in points. */
    private static final Pattern TOTAL = Pattern.compile(
            ".*(?:\\[[^\\]]*: *\\p{L}[^\\]]*] *\\|\\d+|(?:Numerator|Denominator|Weighted Grade)(?: <.*>)?)");

    /** Moodle's gradebook export names the total of the course or a category so. An activity's header has its kind and a colon. */
    private static final Pattern MOODLE_TOTAL =
            Pattern.compile("(?!(?:Assignment|Quiz|External tool): ).* total \\(Real\\)");

    private static final Pattern NOT_IN_POINTS = Pattern.compile(
            ".*(?:(?:Letter|Percentage|Text|Incomplete)] *\\|\\d+|(?:(?:Scheme|Grade) Symbol|Text Grade)(?: <.*>)?|\\((?:Letter|Percentage|Feedback)\\))");

    /** What Canvas, Blackboard and Brightspace add to an assignment's title. */
    private static final Pattern AFTER_TITLE =
            Pattern.compile(" \\(\\d+\\)$| \\[[^\\]]*] *\\|\\d+$| Points Grade(?: <.*>)?$");

    private final Roster roster;
    private final List<Integer> grades;
    private final List<Integer> forPoints;

    ColumnChoice(Roster roster) {
        this.roster = roster;
        this.grades = roster.worksheet().map(MoodleWorksheet::gradeColumns).orElse(List.of());
        this.forPoints = columns().stream()
                .filter(column -> refusal(column).isEmpty() && !holdsOnlyText(column))
                .toList();
    }

    /** The column that is {@code wanted}, or empty if the sheet has none for points and needs a new one. */
    Optional<Integer> find(@Nullable String wanted) throws UserException {
        if (grades.size() == 1 && (wanted == null || forPoints.isEmpty())) {
            return Optional.of(usable(grades.get(0)));
        }
        List<Integer> found = wanted == null ? List.of() : named(Sheet.tidy(wanted));
        if (found.size() > 1) {
            throw problem("--column '" + wanted + "' fits " + found.size() + " columns: " + quoted(found));
        }
        if (found.size() == 1) {
            return Optional.of(usable(found.get(0)));
        }
        if (forPoints.isEmpty() && grades.isEmpty()) {
            return Optional.empty();
        }
        throw problem(
                wanted == null
                        ? "say with --column which column gets the points: " + quoted(forPoints)
                        : "no column for points is named '" + wanted + "'; there "
                                + (forPoints.size() == 1 ? "is " : "are ") + quoted(forPoints));
    }

    /** A whole header counts before a title, and that before some words of a header. */
    private List<Integer> named(String wanted) {
        Pattern words = Pattern.compile(
                "(?<![\\p{L}\\p{N}]|\\d[.,])" + Pattern.quote(wanted) + "(?![\\p{L}\\p{N}]|(?<=\\d)[-.,]\\d)",
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        for (Predicate<String> fits : List.<Predicate<String>>of(
                wanted::equalsIgnoreCase,
                header -> AFTER_TITLE.matcher(header).replaceFirst("").equalsIgnoreCase(wanted),
                words.asPredicate())) {
            List<Integer> fitting = columns().stream()
                    .filter(column -> fits.test(roster.headers().get(column)))
                    .toList();
            List<Integer> usable =
                    fitting.stream().filter(column -> refusal(column).isEmpty()).toList();
            if (!fitting.isEmpty()) {
                return usable.isEmpty() ? fitting.subList(0, 1) : usable;
            }
        }
        return List.of();
    }

    private int usable(int column) throws UserException {
        Optional<String> refusal = refusal(column);
        if (refusal.isPresent()) {
            throw problem(quoted(List.of(column)) + " " + refusal.get()
                    + (forPoints.isEmpty() ? "" : "; the columns for points are " + quoted(forPoints)));
        }
        return column;
    }

    /** Moodle takes marks back from its grade column alone. */
    private List<Integer> columns() {
        return !grades.isEmpty()
                ? grades
                : IntStream.range(0, roster.headers().size())
                        .filter(column -> !roster.identifies(column)
                                && !roster.headers().get(column).isEmpty()
                                && !ABOUT_THE_STUDENT
                                        .matcher(roster.headers().get(column))
                                        .matches())
                        .boxed()
                        .toList();
    }

    private Optional<String> refusal(int column) {
        String header = roster.headers().get(column);
        if (NOT_IN_POINTS.matcher(header).matches()
                || roster.worksheet().filter(moodle -> moodle.hasScale(column)).isPresent()) {
            return Optional.of(LABELS);
        }
        // Canvas translates the "(read only)" that it writes in place of a maximum.
        String maximum =
                roster.maximaRow().map(row -> roster.sheet().value(row, column)).orElse("");
        boolean canvasTotal = roster.platform() == Platform.CANVAS
                && (maximum.matches("\\D+") || CANVAS_TOTAL.matcher(header).matches());
        return canvasTotal
                        || TOTAL.matcher(header).matches()
                        || MOODLE_TOTAL.matcher(header).matches()
                ? Optional.of(READ_ONLY)
                : Optional.empty();
    }

    /** Such as a degree or a tutor. On a platform's sheet it may be an assignment from which all are excused. */
    private boolean holdsOnlyText(int column) {
        return roster.platform() == Platform.NONE
                && roster.rows().stream()
                        .map(row -> roster.sheet().value(row.number(), column))
                        .allMatch(cell -> cell.codePoints().anyMatch(Character::isLetter));
    }

    private String quoted(List<Integer> columns) {
        return columns.isEmpty()
                ? "none"
                : Messages.list(
                        columns.stream()
                                .map(column -> "'" + roster.headers().get(column) + "'")
                                .toList(),
                        30);
    }

    private UserException problem(String text) {
        return new UserException(roster.file() + ": " + text);
    }
}
