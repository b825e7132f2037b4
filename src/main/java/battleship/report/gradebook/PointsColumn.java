package battleship.report.gradebook;

import battleship.io.error.UserException;
import battleship.program.submission.Platform;
import battleship.report.PointScale;
import battleship.report.file.CsvReport;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The roster's column that gets the points: one that it has, or a new one. */
public final class PointsColumn {
    private static final String NUMBER = "(\\d+(?:[.,]\\d+)*)";

    /** As Blackboard and Brightspace state it in a header, and as teachers do. */
    private static final List<Pattern> STATED_MAXIMUM = List.of(
            Pattern.compile("\\[[^\\]]*: *" + NUMBER + "[^\\]]*] *\\|\\d+$"),
            Pattern.compile("(?i)(?:\\bmax(?:imum| ?points)?[.:]?|\\bout of|Total Pts:|[ (\\[]/) ?" + NUMBER),
            Pattern.compile("(?<=[\\p{L})\\]])/ ?(\\d{1,3}(?:[.,]\\d+)?) *$"),
            Pattern.compile("(?i)[(\\[]" + NUMBER + " ?(?:points|pts?|marks)\\.?[)\\]]"));

    /** In a teacher's own header, this may as well be a date, a weight or the number of a part. */
    private static final Pattern PERHAPS_MAXIMUM = Pattern.compile("(?i)[/(\\[] *\\d|\\d ?(?:points|pts?|marks)\\b");

    private static final Pattern BLACKBOARD_UNMARKED = Pattern.compile("Needs (?:Grading|Marking)");
    private static final String MOODLE_EXPORT_LAST = "Last downloaded from this course";
    private static final int ROWS_THAT_SHOW_THE_DECIMAL_MARK = 200;

    private final Roster roster;
    private final int index;
    private final String header;
    private final boolean isNew;

    /** Finds the column that {@code wanted} names, or says why the sheet cannot be filled in. */
    public PointsColumn(Roster roster, @Nullable String wanted) throws UserException {
        String title = wanted == null || wanted.isBlank() ? null : wanted;
        Optional<Integer> found = new ColumnChoice(roster).find(title);
        boolean brightspace = roster.platform() == Platform.BRIGHTSPACE;
        this.roster = roster;
        this.isNew = found.isEmpty();
        this.index = found.orElse(
                brightspace
                        ? roster.headers().indexOf(Roster.BRIGHTSPACE_LAST)
                        : roster.sheet().width());
        this.header = isNew
                ? (title == null ? "Points" : Sheet.tidy(title)) + (brightspace ? " Points Grade" : "")
                : roster.headers().get(index);
    }

    Roster roster() {
        return roster;
    }

    String header() {
        return header;
    }

    boolean isNew() {
        return isNew;
    }

    /** The points for a full score, unless the teacher gives others. Empty if the sheet states no maximum. */
    public Optional<BigDecimal> defaultPoints() throws UserException {
        Optional<String> stated = statedMaximum();
        if (stated.isPresent() && maximum().isEmpty()) {
            throw new UserException(roster.file() + ": '" + header + "' is out of " + stated.get()
                    + "; say with --points how many points a full score gets");
        }
        if (stated.isEmpty()
                && roster.platform() == Platform.NONE
                && PERHAPS_MAXIMUM.matcher(header).find()) {
            throw new UserException(roster.file() + ": a number in '" + header
                    + "' may be its maximum; say with --points how many points a full score gets");
        }
        return maximum();
    }

    /** The most points that the column holds, if the sheet leaves no doubt of it. */
    Optional<BigDecimal> maximum() {
        return statedMaximum()
                .filter(text -> !CellNumber.isAmbiguous(text))
                .flatMap(CellNumber::of)
                .filter(maximum -> maximum.signum() > 0);
    }

    private Optional<String> statedMaximum() {
        Optional<String> inCell = isNew
                ? Optional.empty()
                : roster.worksheet()
                        .map(moodle -> moodle.maximumOf(index))
                        .or(() -> roster.maximaRow().map(row -> roster.sheet().value(row, index)));
        return inCell.filter(cell -> !cell.isEmpty())
                .or(() -> STATED_MAXIMUM.stream()
                        .flatMap(stated -> stated.matcher(header).results())
                        .map(found -> found.group(1))
                        .findFirst());
    }

    /** What the row's cell holds, which is nothing if the platform only says that there is no mark yet. */
    String markIn(Roster.Row row) {
        String cell = isNew ? "" : roster.sheet().value(row.number(), index);
        boolean unmarked = roster.platform() == Platform.BLACKBOARD
                ? BLACKBOARD_UNMARKED.matcher(cell).matches()
                : cell.equals("-") && roster.headers().contains(MOODLE_EXPORT_LAST);
        return unmarked ? "" : cell;
    }

    MoodleWorksheet.Lock lockOf(Roster.Row row) {
        return roster.worksheet()
                .map(moodle -> moodle.lockOf(row.number(), index))
                .orElse(MoodleWorksheet.Lock.OPEN);
    }

    /** Moodle's column for feedback, if the sheet has one. */
    Optional<Integer> feedbackColumn() {
        return roster.worksheet().flatMap(moodle -> moodle.feedbackColumn(index));
    }

    boolean hasFeedback(Roster.Row row) {
        return feedbackColumn()
                .filter(feedback ->
                        !roster.sheet().value(row.number(), feedback).isEmpty())
                .isPresent();
    }

    /** The sheet with these points in the column, by the numbers of their rows. */
    byte[] sheetWith(Map<Integer, BigDecimal> points, PointScale scale) {
        char decimalMark = decimalMark();
        SortedMap<Integer, String> cells = new TreeMap<>();
        points.forEach((row, value) -> cells.put(row, value.toPlainString().replace('.', decimalMark)));
        if (!isNew) {
            return roster.sheet().with(index, cells);
        }
        cells.put(roster.headerRow(), CsvReport.asText(header));
        roster.maximaRow().ifPresent(row -> cells.put(row, scale.toString().replace('.', decimalMark)));
        IntStream.range(roster.headerRow(), roster.sheet().height())
                .filter(row -> !roster.sheet().row(row).equals(List.of("")))
                .forEach(row -> cells.putIfAbsent(row, ""));
        return roster.sheet().withInserted(index, cells);
    }

    /** A comma if the sheet's other numbers have one. */
    private char decimalMark() {
        List<String> cells = IntStream.range(
                        roster.headerRow() + 1, roster.sheet().height())
                .limit(ROWS_THAT_SHOW_THE_DECIMAL_MARK)
                .boxed()
                .flatMap(row -> roster.sheet().row(row).stream())
                .filter(CellNumber::isNumber)
                .toList();
        return cells.stream().anyMatch(cell -> cell.matches("\\d+,\\d\\d?"))
                        && cells.stream().noneMatch(cell -> cell.matches("\\d+\\.\\d\\d?"))
                ? ','
                : '.';
    }
}
