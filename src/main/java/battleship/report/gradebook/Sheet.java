package battleship.report.gradebook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.io.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A sheet of separated values that keeps the place of each cell, so that some can change and every other byte stay. */
final class Sheet {
    private static final int LARGEST = 32 << 20;
    private static final int MOST_ROWS = 50_000;
    private static final int MOST_COLUMNS = 16_384;
    private static final int MOST_CELLS = 5_000_000;

    /** Only an essay is longer, and its start says enough. */
    private static final int LONGEST_VALUE = 500;

    /** A title may stand above the header. */
    private static final int LAST_HEADER_ROW = 10;

    private static final String QUOTED = "(?: *+\"((?:[^\"]++|\"\")*+)\")?";
    private static final Pattern VALUE = Pattern.compile(QUOTED + "(.*)", Pattern.DOTALL);
    private static final Pattern SPACES = Pattern.compile("[\\h\\s]+");
    private static final Pattern BYTE_ORDER_MARK = Pattern.compile("(?:\uFEFF|\u00EF\u00BB\u00BF)++");
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n|\\z");

    private final String text;
    private final Charset charset;
    private final char separator;

    /** Where each cell of a row starts, and then where one more would. */
    private final List<int[]> rows = new ArrayList<>();

    private int width;

    private Sheet(Path file, String text, Charset charset, char separator, int mostRows) throws UserException {
        this.text = text;
        this.charset = charset;
        this.separator = separator;
        parse(file, mostRows);
    }

    static Sheet read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(LARGEST + 1);
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        }
        if (bytes.length > LARGEST) {
            throw pastLimit(file, Messages.size(LARGEST));
        }
        // Latin-1 gives every byte back as it was, whatever the encoding really is.
        Charset charset = !Text.isUtf16(bytes) ? ISO_8859_1 : bytes[0] == (byte) 0xFF ? UTF_16LE : UTF_16BE;
        String text = new String(bytes, charset);
        if (text.indexOf('\0') >= 0) {
            throw new UserException(file + ": is not a text file; export the gradebook, or save it, as CSV");
        }
        List<Sheet> tops = new ArrayList<>();
        for (char separator : new char[] {',', ';', '\t'}) {
            // The first wins a tie, and a name is likelier to hold a comma than a tab.
            tops.add(0, new Sheet(file, text, charset, separator, LAST_HEADER_ROW));
        }
        Sheet widest = tops.stream()
                .max(Comparator.comparingLong(top -> top.filledCells(top.fullestRow())))
                .orElseThrow();
        boolean oneColumn = widest.filledCells(widest.fullestRow()) <= 1;
        return new Sheet(file, text, charset, oneColumn ? ',' : widest.separator, Integer.MAX_VALUE);
    }

    /** The first row near the top that is more than half full and has a {@code known} header, or else the fullest there. */
    int headerRow(Predicate<String> known) {
        int fullest = fullestRow();
        long half = Math.max(1, filledCells(fullest) / 2);
        return IntStream.range(0, fullest)
                .filter(row -> filledCells(row) > half && row(row).stream().anyMatch(known))
                .findFirst()
                .orElse(fullest);
    }

    private int fullestRow() {
        return IntStream.range(0, Math.min(LAST_HEADER_ROW, rows.size()))
                .boxed()
                .max(Comparator.comparingLong(this::filledCells))
                .orElseThrow();
    }

    int height() {
        return rows.size();
    }

    /** The number of cells in the longest row. */
    int width() {
        return width;
    }

    List<String> row(int row) {
        return IntStream.range(0, cells(row))
                .mapToObj(column -> value(row, column))
                .toList();
    }

    /** On one line, and empty past the end of a short row. */
    String value(int row, int column) {
        return tidy(written(row, column));
    }

    boolean hasSeveralLines(int row, int column) {
        return written(row, column).strip().lines().count() > 1;
    }

    static String tidy(String text) {
        return SPACES.matcher(Text.composed(text)).replaceAll(" ").strip();
    }

    /** The file with these values in one column, by row. A cell that was quoted stays so. */
    byte[] with(int column, SortedMap<Integer, String> values) {
        return changed(column, values, false);
    }

    /** The sheet that a change of this one gave. */
    Sheet after(byte[] changed, Path file) throws UserException {
        return new Sheet(file, new String(changed, charset), charset, separator, Integer.MAX_VALUE);
    }

    /** The file with one more cell in each of these rows, in front of the cell that they have in that column. */
    byte[] withInserted(int column, SortedMap<Integer, String> values) {
        return changed(column, values, true);
    }

    private byte[] changed(int column, SortedMap<Integer, String> values, boolean insert) {
        StringBuilder changed = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, String> value : values.entrySet()) {
            int[] starts = rows.get(value.getKey());
            int missing = Math.max(0, column + 1 - cells(value.getKey()));
            int end = starts[column - missing + 1] - 1;
            int start = missing > 0 ? end : starts[column];
            changed.append(text, copied, start)
                    .append(String.valueOf(separator).repeat(missing))
                    .append(cell(value.getValue(), missing == 0 && text.startsWith("\"", start)));
            copied = end;
            if (insert && missing == 0) {
                changed.append(separator);
                copied = start;
            }
        }
        return changed.append(text, copied, text.length()).toString().getBytes(charset);
    }

    private String cell(String value, boolean quoted) {
        String cell = quoted || value.indexOf(separator) >= 0 || value.contains("\"")
                ? '"' + value.replace("\"", "\"\"") + '"'
                : value;
        if (!charset.equals(ISO_8859_1) || cell.chars().allMatch(letter -> letter < 0x80)) {
            return cell;
        }
        boolean utf8 = new String(text.getBytes(ISO_8859_1), UTF_8).indexOf('\uFFFD') < 0;
        return new String(cell.getBytes(utf8 ? UTF_8 : Charset.forName("windows-1252")), ISO_8859_1);
    }

    private String written(int row, int column) {
        if (column >= cells(row)) {
            return "";
        }
        int start = rows.get(row)[column];
        int end = Math.min(rows.get(row)[column + 1] - 1, start + LONGEST_VALUE);
        String raw = VALUE.matcher(text.substring(start, end))
                .results()
                .findFirst()
                .map(cell -> Objects.requireNonNullElse(cell.group(1), "").replace("\"\"", "\"") + cell.group(2))
                .orElseThrow();
        return charset.equals(ISO_8859_1) ? Text.decode(raw.getBytes(ISO_8859_1)) : raw;
    }

    private int cells(int row) {
        return rows.get(row).length - 1;
    }

    private long filledCells(int row) {
        return row(row).stream().filter(value -> !value.isEmpty()).count();
    }

    private void parse(Path file, int mostRows) throws UserException {
        String whole = Text.withoutCtrlZ(text);
        Matcher cell = Pattern.compile(QUOTED + "[^" + separator + "\r\n]*+").matcher(whole);
        Matcher lineEnd = LINE_END.matcher(whole);
        Matcher mark = BYTE_ORDER_MARK.matcher(whole);
        int[] starts = new int[MOST_COLUMNS + 1];
        int cells = 0;
        for (int at = mark.lookingAt() ? mark.end() : 0;
                rows.size() < mostRows && cell.region(at, whole.length()).lookingAt(); ) {
            if (cells == MOST_COLUMNS) {
                throw pastLimit(file, Messages.count(MOST_COLUMNS, "column"));
            }
            starts[cells++] = at;
            at = cell.end() + 1;
            if (lineEnd.region(cell.end(), whole.length()).lookingAt()) {
                starts[cells] = at;
                add(file, Arrays.copyOf(starts, cells + 1));
                cells = 0;
                at = lineEnd.end();
                if (at == whole.length()) {
                    break;
                }
            }
        }
    }

    private void add(Path file, int[] row) throws UserException {
        rows.add(row);
        width = Math.max(width, row.length - 1);
        if (rows.size() > MOST_ROWS) {
            throw pastLimit(file, Messages.count(MOST_ROWS, "row"));
        }
        if (rows.size() * width > MOST_CELLS) {
            throw pastLimit(file, Messages.count(MOST_CELLS, "cell"));
        }
    }

    private static UserException pastLimit(Path file, String limit) {
        return new UserException(file + ": is past the limit of " + limit + " for a roster");
    }
}
