package battleship.reading;

import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the drawing of the board in an output. */
final class DrawingScanner {
    /** Cells after a row's name, or at the start of a line. A program may space them out, or have a symbol of its own. */
    private static final Pattern ROW = Pattern.compile(
            "(?im)(?:(?:(?<![a-wyz])[a-w]|^[ \\t]{0,9}[0-9]{1,3})[ \\t:|)]{0,9}|^[ \\t|]{0,9})([x.#*~_o+@-][x.#*~_o+@ \\t|-]{3,200}+)");

    private static final Pattern HEADER =
            Pattern.compile("(?<![^\\n:>])[ \\t|]*+[0-9][0-9 \\t|]{8,200}+(?=[-+_=\\s]*\\z)");
    private static final Pattern RULE = Pattern.compile("[-+_*#~|\\s]*");
    private static final Pattern SPACING = Pattern.compile("[ \\t|]");
    private static final int LONGEST_HEADER = 400;

    private record Row(int start, int end, String cells) {}

    private DrawingScanner() {}

    /**
     * The header and rows of the last drawing that begins before {@code answersStart}, or else of the first. Any others
     * are debug output.
     */
    static List<Claim> scan(String text, int size, int answersStart) {
        List<Row> chosen = drawings(text, 0, answersStart, size).stream()
                .reduce((earlier, later) -> later)
                .or(() -> drawings(text, answersStart, text.length(), size).stream()
                        .findFirst())
                .orElse(List.of());
        String symbols = chosen.stream()
                .flatMapToInt(row -> row.cells().chars())
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        String foreign = symbols.replace("" + Statement.SHIP, "").replace("" + Statement.WATER, "");
        // With one of the two symbols ours, the other can only mean the other thing.
        if (chosen.isEmpty() || (!foreign.isEmpty() && (symbols.length() != 2 || foreign.length() != 1))) {
            return List.of();
        }
        String meant = "" + (symbols.indexOf(Statement.SHIP) >= 0 ? Statement.WATER : Statement.SHIP);
        List<Claim> claims = new ArrayList<>();
        int top = chosen.get(0).start();
        Matcher header = HEADER.matcher(text).region(Math.max(0, top - LONGEST_HEADER), top);
        if (header.find()) {
            claims.add(new Claim(
                    Statement.of(Kind.HEADER),
                    Language.EN,
                    header.start(),
                    header.start() + header.group().stripTrailing().length()));
        }
        for (Row row : chosen) {
            String cells = foreign.isEmpty() ? row.cells() : row.cells().replace(foreign, meant);
            claims.add(new Claim(Statement.of(Kind.ROW, cells), Language.EN, row.start(), row.end()));
        }
        return claims;
    }

    private static List<List<Row>> drawings(String text, int from, int to, int size) {
        return blocks(text, from, to).stream()
                .filter(block -> block.size() > size / 2)
                .map(block -> block.size() % size == 0 ? block.subList(block.size() - size, block.size()) : block)
                .toList();
    }

    /** Rows with nothing but white space between them. A rule of dashes above or below is no row. */
    private static List<List<Row>> blocks(String text, int from, int to) {
        List<List<Row>> blocks = new ArrayList<>();
        int last = -1;
        for (Matcher row = ROW.matcher(text).region(from, to); row.find(); ) {
            if (RULE.matcher(row.group()).matches()) {
                continue;
            }
            if (last < 0 || !text.substring(last, row.start()).isBlank()) {
                blocks.add(new ArrayList<>());
            }
            last = row.start() + row.group().stripTrailing().length();
            String cells = SPACING.matcher(row.group(1)).replaceAll("").toUpperCase(Locale.ROOT);
            blocks.get(blocks.size() - 1).add(new Row(row.start(), last, cells));
        }
        return blocks;
    }
}
