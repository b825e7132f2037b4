package battleship.grade.diagnosis.pairing;

import battleship.game.format.Format;
import battleship.game.wording.Language;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A line with its cells, numbers and ships' names blanked out. A program prints the same shape for the same kind of answer.
 *
 * @param pattern equal for two lines of one shape
 * @param cells what was blanked out, in its order
 * @param values the ships' names in a game that has any, and otherwise the numbers
 */
public record Shape(String pattern, List<String> cells, List<String> values) {
    private static final int LONGEST = 1000;
    private static final String CELL = "(?<cell>\\b[a-z]-?\\d{1,2}\\b)";
    private static final String NUMBER = "(?<number>(?:(?<![\\p{L}\\d])-)?\\d{1,15}(?:\\.\\d{1,20})?)";
    /** The codes of colours part words as spaces do. */
    private static final Pattern SPACES = Pattern.compile("(?:\\s|\\e\\[[0-9;]*m)++");

    private static final Map<Format, Pattern> BLANKED = new ConcurrentHashMap<>();

    static Shape of(String line, Format format) {
        List<String> ships = format.wording(Language.EN).ships();
        List<String> cells = new ArrayList<>();
        List<String> values = new ArrayList<>();
        String text = SPACES.matcher(line.substring(Math.max(0, line.length() - LONGEST)))
                .replaceAll(" ")
                .strip()
                .toLowerCase(Locale.ROOT);
        // A number that stands alone is all that the line says.
        if (text.matches("\\d")) {
            return new Shape(text, List.of(), List.of(text));
        }
        Matcher blank = BLANKED.computeIfAbsent(format, first -> blanked(ships)).matcher(text);
        String pattern = blank.replaceAll(found -> {
            if (blank.group("cell") != null) {
                cells.add(found.group());
                return "{cell}";
            }
            if (blank.group("number") == null) {
                ships.stream().filter(found.group()::equalsIgnoreCase).limit(1).forEach(values::add);
                return "{ship}";
            }
            if (ships.isEmpty()) {
                values.add(new BigDecimal(found.group()).stripTrailingZeros().toPlainString());
            }
            return "{number}";
        });
        return new Shape(pattern, cells, values);
    }

    public boolean isBlank() {
        return pattern.isEmpty();
    }

    private static Pattern blanked(List<String> ships) {
        return Pattern.compile(Stream.concat(
                        ships.stream()
                                .sorted(Comparator.comparingInt(String::length).reversed())
                                .map(ship -> Pattern.quote(ship.toLowerCase(Locale.ROOT))),
                        Stream.of(CELL, NUMBER))
                .collect(Collectors.joining("|")));
    }
}
