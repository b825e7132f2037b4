package battleship.reading;

import battleship.format.Exercise;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.format.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the drawing of the board in an output. */
final class DrawingScanner {
    /** What programs draw with in place of the exercise's own symbols. */
    private static final String USUAL_SYMBOLS = "x.#*~_o+@-";

    private static final Pattern RULE = Pattern.compile("[-+_*#~|\\s]*");
    private static final String SPACING = " \t|";
    private static final int LONGEST_HEADER = 400;

    /**
     * A drawing in an output.
     *
     * @param claims none if it cannot be read
     * @param extent its parts, in which no answers are to be sought
     */
    record Drawing(List<Claim> claims, List<Claim> extent) {
        static final Drawing NONE = new Drawing(List.of(), List.of());
    }

    private record Row(int start, int end, String cells) {}

    private final int size;
    private final int shipCells;
    private final int ship;
    private final int water;
    private final Pattern rowPattern;
    private final Pattern headerPattern;

    DrawingScanner(Wording wording, Exercise exercise) {
        this.size = exercise.size();
        this.shipCells = exercise.shipCells();
        this.ship = Character.toUpperCase(wording.ship().codePointAt(0));
        this.water = Character.toUpperCase(wording.water().codePointAt(0));
        String own = inClass(wording.ship() + wording.water());
        String symbols = inClass(USUAL_SYMBOLS) + own;
        // Cells after a row's name, or at the start of a line. A program may space them out, or have a symbol of its
        // own.
        // A letter that is also a symbol is a name only if something sets it apart.
        String letter = "(?<![a-z&&[^x" + own + "]])(?:[a-z&&[^x" + own + "]]|[a-z](?=[ \\t:|)]))";
        String number =
                "^[ \\t]{0,9}[0-9]{1,3}" + (Character.isDigit(ship) || Character.isDigit(water) ? "(?![0-9])" : "");
        String inAnySymbols = "(?<=^[a-z] )\\S{" + size + "}(?=[ \\t\\r]*$)";
        this.rowPattern = Pattern.compile("(?imu)(?:(" + letter + "|" + number + ")[ \\t:|)]{0,9}?|^[ \\t|]{0,9}?)("
                + inAnySymbols + "|[" + symbols + "][" + symbols + " \\t|]{3,200}+)");
        this.headerPattern = Pattern.compile(
                "(?<![^\\n:>])[ \\t|]*+[0-9][0-9 \\t|]{" + Math.min(8, size - 1) + ",200}+(?=[-+_=\\s]*\\z)");
    }

    private static String inClass(String characters) {
        return characters.codePoints().mapToObj("\\x{%x}"::formatted).collect(Collectors.joining());
    }

    /**
     * The header and rows of the last drawing that begins before {@code answersStart}, or else of the first. Any others
     * are debug output.
     */
    Drawing scan(String text, int answersStart) {
        List<Row> chosen = drawings(text, 0, answersStart).stream()
                .reduce((earlier, later) -> later)
                .or(() -> drawings(text, answersStart, text.length()).stream().findFirst())
                .orElse(List.of());
        IntPredicate isShip = shipsIn(chosen).orElse(null);
        if (isShip == null) {
            return new Drawing(
                    List.of(), chosen.stream().map(row -> claim(row, "")).toList());
        }
        List<Claim> claims = new ArrayList<>();
        int top = chosen.get(0).start();
        Matcher header = headerPattern.matcher(text).region(Math.max(0, top - LONGEST_HEADER), top);
        if (header.find()) {
            claims.add(new Claim(
                    Statement.of(Kind.HEADER),
                    Language.EN,
                    header.start(),
                    header.start() + header.group().stripTrailing().length()));
        }
        for (Row row : chosen) {
            String cells = row.cells()
                    .codePoints()
                    .mapToObj(symbol -> String.valueOf(isShip.test(symbol) ? Statement.SHIP : Statement.WATER))
                    .collect(Collectors.joining());
            claims.add(claim(row, cells));
        }
        return new Drawing(claims, claims);
    }

    private static Claim claim(Row row, String cells) {
        return new Claim(Statement.of(Kind.ROW, cells), Language.EN, row.start(), row.end());
    }

    /** Tells the symbols for ships in these rows; empty if they cannot be told. */
    private Optional<IntPredicate> shipsIn(List<Row> rows) {
        Map<Integer, Long> counts = rows.stream()
                .flatMapToInt(row -> row.cells().codePoints())
                .boxed()
                .collect(Collectors.groupingBy(symbol -> symbol, Collectors.counting()));
        List<Integer> foreign = counts.keySet().stream()
                .filter(symbol -> symbol != ship && symbol != water)
                .toList();
        if (!rows.isEmpty() && foreign.isEmpty()) {
            return Optional.of(symbol -> symbol == ship);
        }
        boolean isMarkAfterRows =
                rows.stream().allMatch(row -> isOfOurSymbols(row.cells().replaceFirst(".$", "")));
        if (counts.size() != 2 || isMarkAfterRows) {
            return Optional.empty();
        }
        // With one of the two symbols ours, the other means the other thing. With neither, the fleet's size tells.
        if (foreign.size() == 1) {
            return Optional.of(counts.containsKey(ship) ? symbol -> symbol == ship : symbol -> symbol != water);
        }
        List<Integer> fitting = foreign.stream()
                .filter(symbol -> counts.getOrDefault(symbol, 0L) == shipCells)
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting::contains) : Optional.empty();
    }

    private List<List<Row>> drawings(String text, int from, int to) {
        return blocks(text, from, to).stream()
                .filter(block -> block.size() > size / 2)
                .map(block -> block.size() % size == 0 ? block.subList(block.size() - size, block.size()) : block)
                .toList();
    }

    /** Rows with nothing but white space between them. A rule of dashes above or below is no row. */
    private List<List<Row>> blocks(String text, int from, int to) {
        List<List<Row>> blocks = new ArrayList<>();
        int last = -1;
        for (Matcher row = rowPattern.matcher(text).region(from, to); row.find(); ) {
            if (RULE.matcher(row.group()).matches() && !isOfOurSymbols(cellsOf(row))) {
                continue;
            }
            if (last < 0 || !text.substring(last, row.start()).isBlank()) {
                blocks.add(new ArrayList<>());
            }
            last = row.start() + row.group().stripTrailing().length();
            blocks.get(blocks.size() - 1).add(new Row(row.start(), last, cellsOf(row)));
        }
        return blocks;
    }

    /** In a drawing without names whose cells are spaced out, the first cell may have been taken for a name. */
    private String cellsOf(Matcher row) {
        String cells = symbolsIn(row.group(2));
        String name = symbolsIn(Objects.requireNonNullElse(row.group(1), ""));
        return cells.codePointCount(0, cells.length()) == size - 1 && isOfOurSymbols(name + cells)
                ? name + cells
                : cells;
    }

    private boolean isOfOurSymbols(String cells) {
        return cells.codePointCount(0, cells.length()) == size
                && cells.codePoints().allMatch(symbol -> symbol == ship || symbol == water);
    }

    private String symbolsIn(String text) {
        return text.codePoints()
                .map(Character::toUpperCase)
                .filter(symbol -> symbol == ship || symbol == water || SPACING.indexOf(symbol) < 0)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
