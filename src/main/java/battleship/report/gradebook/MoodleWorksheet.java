package battleship.report.gradebook;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moodle's grading worksheet. Its words are in the site's language, so its columns are told by their order and by what they
 * hold: the participant, the name unless marking is blind, ids, the status, perhaps a team and a marker, the grade, its
 * maximum or scale, perhaps a workflow state, and whether the grade can be changed.
 *
 * @param rows the numbers of the participants' rows
 * @param participant the word in front of each participant's number
 */
record MoodleWorksheet(Sheet sheet, List<String> headers, List<Integer> rows, String participant) {
    private static final Pattern PARTICIPANT = Pattern.compile("(\\D{3,})(\\d+)");

    private static final Set<String> YES = Set.of(
            "yes ja já jā jah oui sí si sì sim да так tak ano áno da igen kyllä evet ναι taip bai ya có 是 はい 예 네 نعم כן بله ใช่"
                    .split(" "));
    private static final Set<String> NO = Set.of(
            "no nein nej nei nee ne nē nie non não нет не ні nu nem ei hayır όχι ez tidak không 否 いいえ 아니오 아니요 لا לא خیر ไม่"
                    .split(" "));

    enum Lock {
        OPEN,
        LOCKED,
        UNKNOWN
    }

    /** Empty if the sheet is another kind. */
    static Optional<MoodleWorksheet> in(Sheet sheet, int headerRow) {
        List<Integer> rows = IntStream.range(headerRow + 1, sheet.height())
                .filter(row -> PARTICIPANT.matcher(sheet.value(row, 0)).matches())
                .boxed()
                .toList();
        List<String> words = rows.stream()
                .map(row -> PARTICIPANT.matcher(sheet.value(row, 0)).replaceFirst("$1"))
                .distinct()
                .toList();
        return words.size() == 1
                ? Optional.of(new MoodleWorksheet(sheet, sheet.row(headerRow), rows, words.get(0)))
                        .filter(MoodleWorksheet::hasItsColumns)
                : Optional.empty();
    }

    /** Whether these are the headers of a worksheet in English, in whatever order. */
    static boolean hasItsHeaders(List<String> headers) {
        List<String> lower =
                headers.stream().map(header -> header.toLowerCase(Locale.ROOT)).toList();
        return lower.containsAll(List.of("identifier", "grade"))
                && Stream.of("maximum grade", "grade can be changed", "last modified (grade)")
                        .anyMatch(lower::contains);
    }

    /** A teacher's own ids may be a word and a number too, so under a header such as ID more of the shape must be there. */
    private boolean hasItsColumns() {
        boolean ownIds = StudentId.Kind.under(headers.get(0))
                        .filter(kind -> kind != StudentId.Kind.OTHER)
                        .isPresent()
                || Roster.isNameHeader(headers.get(0));
        return gradeColumns().stream()
                .anyMatch(grade -> !ownIds || (all(grade + 2, MoodleWorksheet::isWord) && headers.size() > grade + 3));
    }

    /** The participant's number, or nothing in a row that has none. */
    String numberIn(int row) {
        Matcher cell = PARTICIPANT.matcher(sheet.value(row, 0));
        return cell.matches() ? cell.group(2) : "";
    }

    /** Those that stand in front of a maximum or a scale. There is one, unless other columns happen to look the same. */
    List<Integer> gradeColumns() {
        return IntStream.range(2, headers.size() - 1)
                .filter(column -> isSameInAllRows(column + 1) && (hasScale(column) || hasMaximum(column)))
                .boxed()
                .toList();
    }

    boolean hasScale(int grade) {
        return sheet.hasSeveralLines(rows.get(0), grade + 1)
                && all(grade + 2, MoodleWorksheet::isWord)
                && all(grade, cell -> maximumOf(grade).contains(cell));
    }

    private boolean hasMaximum(int grade) {
        return CellNumber.isNumber(maximumOf(grade))
                && !all(grade, MoodleWorksheet::isWord)
                && all(grade + 2, cell -> !CellNumber.isNumber(cell));
    }

    String maximumOf(int grade) {
        return sheet.value(rows.get(0), grade + 1);
    }

    /** Under blind marking the status comes second. */
    boolean hasNames() {
        return headers.size() > 1
                && !headers.get(1).equals("Status")
                && !gradeColumns().contains(2);
    }

    /** Where a team's name may stand: last before the grade, or before a marker's name. */
    List<Integer> teamColumns() {
        int first = hasNames() ? 2 : 1;
        return gradeColumns().stream()
                .flatMap(grade ->
                        IntStream.range(Math.max(first, grade - 2), grade).boxed())
                .toList();
    }

    List<Integer> emailColumns() {
        return IntStream.range(2, gradeColumns().stream().findFirst().orElse(2))
                .filter(column -> sheet.value(rows.get(0), column).matches("\\S+@\\S+"))
                .boxed()
                .toList();
    }

    /**
     * In any language it is the last, after those of the lock and of the two last changes. Those two always hold a date or a dash.
     */
    Optional<Integer> feedbackColumn(int grade) {
        if (hasItsHeaders(headers)) {
            return Optional.of(headers.indexOf("Feedback comments")).filter(column -> column >= 0);
        }
        int last = headers.size() - 1;
        return Optional.of(last)
                .filter(column -> last >= grade + 5 && all(last - 1, cell -> cell.matches("-|.*\\d.*")));
    }

    Lock lockOf(int row, int grade) {
        List<String> answers = IntStream.of(grade + 2, grade + 3)
                .mapToObj(column -> sheet.value(row, column).toLowerCase(Locale.ROOT))
                .toList();
        if (answers.stream().anyMatch(NO::contains)) {
            return Lock.LOCKED;
        }
        return answers.get(0).isEmpty() || answers.stream().anyMatch(YES::contains) ? Lock.OPEN : Lock.UNKNOWN;
    }

    private boolean isSameInAllRows(int column) {
        return all(column, sheet.value(rows.get(0), column)::equals);
    }

    private boolean all(int column, Predicate<String> test) {
        return rows.stream().allMatch(row -> test.test(sheet.value(row, column)));
    }

    private static boolean isWord(String cell) {
        return !cell.isEmpty() && !CellNumber.isNumber(cell);
    }
}
