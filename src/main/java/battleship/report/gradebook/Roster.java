package battleship.report.gradebook;

import battleship.io.Messages;
import battleship.io.Text;
import battleship.io.UserException;
import battleship.submission.Platform;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A gradebook as its platform exported it: who is in each row, and the column to fill in. */
public final class Roster {
    private static final Pattern NAME_HEADER =
            Pattern.compile("(?i)student|(?:(?:student|full|first|last|given|family|sur)[ _]?)?name");
    private static final Pattern ID_HEADER =
            Pattern.compile("(?i)(?:(?:sis|student|user|login|orgdefined)[ _]?)*(?:id|number)|sid|id number"
                    + "|identifier|roster_identifier|(?:github[ _])?(?:user ?name|login)|e-?mail(?: address)?");
    private static final Pattern PARTICIPANT = Pattern.compile("\\p{L}\\D{3,}(\\d+)");
    private static final Pattern BLACKBOARD_COLUMN = Pattern.compile(".*\\|\\d+");
    private static final Pattern STATED_MAXIMUM =
            Pattern.compile("(?:Total Pts|MaxPoints): ?(?:up to )?(\\d+(?:[.,]\\d+)?)");
    private static final String CANVAS_MAXIMUM = "Points Possible";

    /**
     * One student's row.
     *
     * @param platformId the number by which Canvas or Moodle knows them, which means nothing elsewhere
     * @param ids their usernames, student numbers and addresses
     */
    record Row(int number, String name, String platformId, List<String> ids) {
        String shown() {
            return Stream.concat(Stream.of(name, platformId), ids.stream())
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("");
        }
    }

    private final Path file;
    private final Sheet sheet;
    private final int headerRow;
    private final List<String> headers;
    private final Platform platform;
    private final List<Integer> nameColumns;
    private final List<Integer> idColumns;
    private final int column;

    /** Reads the sheet, and finds the column whose header is or holds {@code wanted}. */
    public Roster(Path file, @Nullable String wanted) throws IOException {
        this.file = file;
        this.sheet = Sheet.read(file);
        this.headerRow = sheet.headerRow(NAME_HEADER.asMatchPredicate().or(ID_HEADER.asMatchPredicate()));
        this.headers = sheet.row(headerRow);
        this.platform = platform();
        // Moodle and Blackboard write their headers in the site's language, but keep to their places.
        List<Integer> named = columnsMatching(NAME_HEADER);
        this.nameColumns = platform == Platform.BLACKBOARD && named.isEmpty()
                ? List.of(0, 1)
                : platform == Platform.MOODLE && headers.indexOf("Status") != 1 ? List.of(1) : named;
        this.idColumns = Stream.concat(
                        columnsMatching(ID_HEADER).stream(),
                        platform == Platform.BLACKBOARD && named.isEmpty() ? Stream.of(2) : Stream.empty())
                .filter(each -> each != platformIdColumn())
                .toList();
        if (rows().isEmpty()) {
            throw new UserException(file + ": found no students in it; expected a header with a column such as Student,"
                    + " Name, ID or Username, and a row for each student");
        }
        this.column = find(wanted);
    }

    /** Canvas or Moodle if the rows have that platform's own ids. */
    Platform platformOfIds() {
        return platformIdColumn() < 0 ? Platform.NONE : platform;
    }

    boolean hasNames() {
        return !nameColumns.isEmpty();
    }

    String columnName() {
        return headers.get(column);
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (int number : bodyRows().toArray()) {
            String own = platformIdColumn() < 0 ? "" : sheet.value(number, platformIdColumn());
            String platformId =
                    platform == Platform.MOODLE ? PARTICIPANT.matcher(own).replaceFirst("$1") : own;
            Row row = new Row(
                    number, String.join(" ", values(number, nameColumns)), platformId, values(number, idColumns));
            if (!row.shown().isEmpty() && !row.name().equals(CANVAS_MAXIMUM)) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** The most points that the sheet says the column can hold. */
    Optional<BigDecimal> maximum() {
        Stream<String> inHeader = STATED_MAXIMUM.matcher(columnName()).results().map(found -> found.group(1));
        Stream<String> inCell = bodyRows()
                .filter(row ->
                        platform == Platform.MOODLE || sheet.value(row, 0).equals(CANVAS_MAXIMUM))
                .mapToObj(row -> sheet.value(row, platform == Platform.MOODLE ? column + 1 : column));
        return Stream.concat(inHeader, inCell)
                .filter(text -> text.matches("\\d+([.,]\\d+)?"))
                .map(text -> new BigDecimal(text.replace(',', '.')))
                .findFirst();
    }

    /** The sheet with these points in the column, with a decimal comma if its other numbers have one. */
    byte[] with(Map<Row, BigDecimal> points) {
        List<String> cells =
                bodyRows().boxed().flatMap(row -> sheet.row(row).stream()).toList();
        boolean comma = cells.stream().anyMatch(cell -> cell.matches("\\d+,\\d\\d?"))
                && cells.stream().noneMatch(cell -> cell.matches("\\d+\\.\\d\\d?"));
        SortedMap<Integer, String> values = new TreeMap<>();
        points.forEach(
                (row, value) -> values.put(row.number(), value.toPlainString().replace('.', comma ? ',' : '.')));
        return sheet.with(column, values);
    }

    private Platform platform() {
        if (headers.contains("ID") && List.of("Student", "LastName").contains(headers.get(0))) {
            return Platform.CANVAS;
        }
        if (headers.stream().anyMatch(BLACKBOARD_COLUMN.asMatchPredicate())) {
            return Platform.BLACKBOARD;
        }
        // Every row of Moodle's starts with the same word for a participant, and then a number.
        List<String> firstCells = bodyRows()
                .mapToObj(row -> sheet.value(row, 0))
                .filter(cell -> !cell.isEmpty())
                .toList();
        boolean participants = firstCells.stream().allMatch(PARTICIPANT.asMatchPredicate())
                && firstCells.stream()
                                .map(cell -> cell.replaceAll("\\d", ""))
                                .distinct()
                                .count()
                        == 1
                && !NAME_HEADER.matcher(headers.get(0)).matches()
                && (headers.get(0).equals("Identifier")
                        || !ID_HEADER.matcher(headers.get(0)).matches());
        return participants ? Platform.MOODLE : Platform.NONE;
    }

    private int platformIdColumn() {
        return platform == Platform.MOODLE ? 0 : platform == Platform.CANVAS ? headers.indexOf("ID") : -1;
    }

    private int find(@Nullable String wanted) throws UserException {
        List<Integer> fillable = IntStream.range(0, headers.size())
                .filter(each -> !nameColumns.contains(each)
                        && !idColumns.contains(each)
                        && each != platformIdColumn()
                        && !headers.get(each).isEmpty())
                .boxed()
                .toList();
        if (wanted == null || wanted.isBlank()) {
            throw new UserException(file + ": say with --column which column gets the points: " + quoted(fillable));
        }
        String sought =
                Text.composed(wanted).replaceAll("[\\h\\s]+", " ").strip().toLowerCase(Locale.ROOT);
        List<Integer> holding = fillable.stream()
                .filter(each -> headers.get(each).toLowerCase(Locale.ROOT).contains(sought))
                .toList();
        List<Integer> equal = holding.stream()
                .filter(each -> headers.get(each).length() == sought.length())
                .toList();
        List<Integer> found = equal.isEmpty() ? holding : equal;
        if (found.size() != 1) {
            throw new UserException(
                    found.isEmpty()
                            ? file + ": no column for points has '" + wanted + "' in its header; there are "
                                    + quoted(fillable)
                            : file + ": --column '" + wanted + "' fits " + found.size() + " columns: " + quoted(found));
        }
        return found.get(0);
    }

    private String quoted(List<Integer> columns) {
        return columns.isEmpty()
                ? "none"
                : Messages.list(
                        columns.stream()
                                .map(each -> "'" + headers.get(each) + "'")
                                .toList(),
                        30);
    }

    private List<Integer> columnsMatching(Pattern header) {
        return IntStream.range(0, headers.size())
                .filter(each -> header.matcher(headers.get(each)).matches())
                .boxed()
                .toList();
    }

    private List<String> values(int row, List<Integer> columns) {
        return columns.stream()
                .map(each -> sheet.value(row, each))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    private IntStream bodyRows() {
        return IntStream.range(headerRow + 1, sheet.height());
    }
}
