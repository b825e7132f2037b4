package battleship.report.gradebook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import battleship.io.Messages;
import battleship.io.Text;
import battleship.io.UserException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sheet of separated values that keeps the place of each cell, so that some can change and every other byte stay. */
final class Sheet {
    private static final int LARGEST = 32 << 20;

    /** A title may stand above the header. */
    private static final int LAST_HEADER_ROW = 10;

    private static final Pattern BYTE_ORDER_MARK = Pattern.compile("\uFEFF|\u00EF\u00BB\u00BF");
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n|\\z");

    private record Cell(int start, int end, String value) {}

    private final String text;
    private final Charset charset;
    private final char separator;
    private final List<List<Cell>> rows;

    private Sheet(String text, Charset charset, char separator, int mostRows) {
        this.text = text;
        this.charset = charset;
        this.separator = separator;
        this.rows = parse(mostRows);
    }

    static Sheet read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(LARGEST + 1);
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        }
        // Latin-1 gives every byte back as it was, whatever the encoding really is.
        Charset charset = !Text.isUtf16(bytes) ? ISO_8859_1 : bytes[0] == (byte) 0xFF ? UTF_16LE : UTF_16BE;
        String text = new String(bytes, charset);
        if (bytes.length > LARGEST) {
            throw new UserException(file + ": is past the limit of " + Messages.size(LARGEST) + " for a roster");
        }
        if (text.indexOf('\0') >= 0) {
            throw new UserException(file + ": is not a text file; export the gradebook, or save it, as CSV");
        }
        Sheet widest = Stream.of('\t', ';', ',')
                .map(separator -> new Sheet(text, charset, separator, LAST_HEADER_ROW))
                .max(Comparator.comparingLong(sheet -> sheet.filledCells(sheet.fullestRow())))
                .orElseThrow();
        return new Sheet(text, charset, widest.separator, Integer.MAX_VALUE);
    }

    /** The first row near the top that is more than half full and has a {@code known} header, or else the fullest there. */
    int headerRow(Predicate<String> known) {
        return IntStream.range(0, Math.min(LAST_HEADER_ROW, rows.size()))
                .filter(row -> row <= fullestRow()
                        && filledCells(row) > Math.max(1, filledCells(fullestRow()) / 2)
                        && row(row).stream().anyMatch(known))
                .findFirst()
                .orElseGet(this::fullestRow);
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

    List<String> row(int row) {
        return rows.get(row).stream().map(Cell::value).toList();
    }

    /** Empty past the end of a short row. */
    String value(int row, int column) {
        return column < rows.get(row).size() ? rows.get(row).get(column).value() : "";
    }

    /** The file with these values in one column, by row. A cell that was quoted stays so. */
    byte[] with(int column, SortedMap<Integer, String> values) {
        StringBuilder changed = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, String> value : values.entrySet()) {
            List<Cell> row = rows.get(value.getKey());
            int missing = Math.max(0, column + 1 - row.size());
            Cell cell = row.get(column - missing);
            boolean quoted = (missing == 0 && text.startsWith("\"", cell.start()))
                    || value.getValue().indexOf(separator) >= 0;
            changed.append(text, copied, missing == 0 ? cell.start() : cell.end())
                    .append(String.valueOf(separator).repeat(missing))
                    .append(quoted ? '"' + value.getValue() + '"' : value.getValue());
            copied = cell.end();
        }
        return changed.append(text, copied, text.length()).toString().getBytes(charset);
    }

    private long filledCells(int row) {
        return rows.get(row).stream().filter(cell -> !cell.value().isEmpty()).count();
    }

    private List<List<Cell>> parse(int mostRows) {
        Matcher cell = Pattern.compile("(?: *+\"((?:[^\"]++|\"\")*+)\")?([^" + separator + "\r\n]*+)")
                .matcher(text);
        Matcher lineEnd = LINE_END.matcher(text);
        Matcher mark = BYTE_ORDER_MARK.matcher(text);
        List<List<Cell>> parsed = new ArrayList<>();
        List<Cell> row = new ArrayList<>();
        for (int at = mark.lookingAt() ? mark.end() : 0;
                parsed.size() < mostRows && cell.region(at, text.length()).lookingAt(); ) {
            String raw = Objects.requireNonNullElse(cell.group(1), "").replace("\"\"", "\"") + cell.group(2);
            String value = charset.equals(ISO_8859_1) ? Text.decode(raw.getBytes(ISO_8859_1)) : raw;
            row.add(new Cell(
                    at,
                    cell.end(),
                    Text.composed(value).replaceAll("[\\h\\s]+", " ").strip()));
            at = cell.end() + 1;
            if (lineEnd.region(cell.end(), text.length()).lookingAt()) {
                parsed.add(row);
                row = new ArrayList<>();
                at = lineEnd.end();
                if (at == text.length()) {
                    break;
                }
            }
        }
        return parsed;
    }
}
