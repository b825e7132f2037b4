package battleship.report.gradebook;

import battleship.io.error.UserException;
import battleship.program.submission.Platform;
import battleship.report.gradebook.StudentId.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A gradebook as its platform exported it, or a teacher's own sheet, and who is in each of its rows. */
public final class Roster {
    private static final Pattern NAME_HEADER =
            Pattern.compile("(?i)student|(?:(?:student|full|first|last|given|family|sur)[ _]?)?name");
    private static final Pattern TEAM_HEADER = Pattern.compile("(?i)(?:team|group)(?:[ _]?name)?");
    private static final Pattern BLACKBOARD_COLUMN = Pattern.compile(".*\\|\\d+");
    private static final Pattern MAXIMA =
            Pattern.compile("(?i)(?:points possible|max(?:imum|\\.)?(?: (?:points|score|marks?))?|out of):?");
    private static final Pattern SUMMARY = Pattern.compile("(?i)(?:class )?(?:total|average|mean|median):?");
    static final String BRIGHTSPACE_LAST = "End-of-Line Indicator";

    /**
     * One student's row.
     *
     * @param number counted from 0
     * @param label their name, or else an id
     */
    record Row(int number, String label, PersonName name, List<StudentId> ids) {
        /** As a spreadsheet numbers it. */
        String place() {
            return "row " + (number + 1);
        }
    }

    private final Path file;
    private final Sheet sheet;
    private final int headerRow;
    private final List<String> headers;
    private final Optional<MoodleWorksheet> worksheet;
    private final Platform platform;
    private final List<Integer> nameColumns;
    private final SortedMap<Integer, Kind> idColumns = new TreeMap<>();
    private final List<Row> rows = new ArrayList<>();
    private final List<Integer> maximaRows = new ArrayList<>();

    public Roster(Path file) throws IOException {
        this.file = file;
        this.sheet = Sheet.read(file);
        this.headerRow = sheet.headerRow(
                header -> isNameHeader(header) || Kind.under(header).isPresent());
        this.headers = sheet.row(headerRow);
        this.worksheet = MoodleWorksheet.in(sheet, headerRow);
        if (worksheet.isEmpty() && MoodleWorksheet.hasItsHeaders(headers) && sheet.height() > headerRow + 1) {
            throw new UserException(
                    file + ": is a Moodle worksheet whose columns were changed; expected the participant first,"
                            + " and the same maximum after every grade; download it again");
        }
        this.platform = worksheet.isPresent() ? Platform.MOODLE : platformOf(headers);
        List<Integer> named = columns(Roster::isNameHeader);
        // Blackboard writes its headers in the site's language, but keeps to their places.
        boolean byPlace = platform == Platform.BLACKBOARD && named.isEmpty();
        this.nameColumns = worksheet
                .map(moodle -> moodle.hasNames() ? List.of(1) : List.<Integer>of())
                .orElse(byPlace ? List.of(0, 1) : named);
        findIdColumns(byPlace);
        IntStream.range(headerRow + 1, sheet.height()).forEach(this::read);
        if (rows.isEmpty()) {
            throw new UserException(file + ": found no students in it; expected a header with a column such as Student,"
                    + " Name, ID or Username, and a row for each student");
        }
    }

    static boolean isNameHeader(String header) {
        return NAME_HEADER.matcher(header).matches();
    }

    private static Platform platformOf(List<String> headers) {
        // A teacher's own sheet may start the same way.
        if (startsAsCanvas(headers)
                && headers.stream().anyMatch(header -> header.matches("Section|SIS .*|.* \\(\\d+\\)"))) {
            return Platform.CANVAS;
        }
        if (headers.stream().anyMatch(BLACKBOARD_COLUMN.asMatchPredicate())) {
            return Platform.BLACKBOARD;
        }
        return headers.contains(BRIGHTSPACE_LAST) ? Platform.BRIGHTSPACE : Platform.NONE;
    }

    private static boolean startsAsCanvas(List<String> headers) {
        return headers.contains("ID") && List.of("Student", "LastName").contains(headers.get(0));
    }

    private void findIdColumns(boolean byPlace) {
        for (int column = 0; column < headers.size(); column++) {
            Optional<Kind> kind = Kind.under(headers.get(column));
            if (kind.isPresent()) {
                // GitHub's own roster has its numbers for the accounts beside their logins.
                idColumns.put(column, headers.get(column).equals("github_id") ? Kind.OTHER : kind.get());
            }
        }
        if (byPlace) {
            idColumns.put(2, Kind.USERNAME);
        }
        if (startsAsCanvas(headers)) {
            idColumns.put(headers.indexOf("ID"), Kind.CANVAS);
        }
        worksheet.ifPresent(moodle -> {
            idColumns.put(0, Kind.MOODLE);
            moodle.emailColumns().forEach(column -> idColumns.put(column, Kind.EMAIL));
        });
    }

    private void read(int number) {
        String name = String.join(" ", values(number, nameColumns.stream()));
        if (MAXIMA.matcher(name.isEmpty() ? sheet.value(number, 0) : name).matches()
                && values(number, idColumns.keySet().stream().filter(column -> column > 0))
                        .isEmpty()) {
            maximaRows.add(number);
            return;
        }
        List<StudentId> ids = new ArrayList<>();
        for (Map.Entry<Integer, Kind> column : idColumns.entrySet()) {
            String text = column.getValue() == Kind.MOODLE
                    ? worksheet.orElseThrow().numberIn(number)
                    : sheet.value(number, column.getKey());
            StudentId id = StudentId.of(column.getValue(), text);
            if (!id.value().isEmpty()) {
                ids.add(id);
            }
        }
        PersonName person = PersonName.of(name);
        if (!ids.isEmpty()
                || (!person.words().isEmpty() && !SUMMARY.matcher(name).matches())) {
            String label =
                    name.isEmpty() ? values(number, idColumns.keySet().stream()).get(0) : name;
            rows.add(new Row(number, label, person, ids));
        }
    }

    Path file() {
        return file;
    }

    Sheet sheet() {
        return sheet;
    }

    int headerRow() {
        return headerRow;
    }

    List<String> headers() {
        return headers;
    }

    Platform platform() {
        return platform;
    }

    Optional<MoodleWorksheet> worksheet() {
        return worksheet;
    }

    List<Row> rows() {
        return rows;
    }

    /** The row that has each column's maximum in place of a student's marks. */
    Optional<Integer> maximaRow() {
        return maximaRows.stream().findFirst();
    }

    boolean hasNames() {
        return !nameColumns.isEmpty();
    }

    /** Whether the column says who the student is. */
    boolean identifies(int column) {
        return nameColumns.contains(column)
                || idColumns.containsKey(column)
                || TEAM_HEADER.matcher(headers.get(column)).matches();
    }

    /** The columns that may name each student's team. */
    List<Integer> teamColumns() {
        return Stream.concat(
                        columns(TEAM_HEADER.asMatchPredicate()).stream(),
                        worksheet.stream().flatMap(moodle -> moodle.teamColumns().stream()))
                .distinct()
                .toList();
    }

    private List<Integer> columns(Predicate<String> header) {
        return IntStream.range(0, headers.size())
                .filter(column -> header.test(headers.get(column)))
                .boxed()
                .toList();
    }

    private List<String> values(int row, Stream<Integer> columns) {
        return columns.map(column -> sheet.value(row, column))
                .filter(value -> !value.isEmpty())
                .toList();
    }
}
