package battleship.game.wording;

import battleship.game.wording.Phrase.Slot;
import battleship.game.wording.Statement.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a line that is word for word one of a wording's, in any letter case. That holds for any wording, even one without words. */
public final class ExactLines {
    private record Reader(Kind kind, List<Slot> slots, Pattern line) {}

    private final List<String> ships;
    private final List<Reader> readers = new ArrayList<>();

    public ExactLines(Wording wording) {
        this.ships = wording.ships();
        wording.phrases().forEach((kind, phrase) -> {
            if (!kind.isOfDrawing()) {
                readers.add(new Reader(kind, phrase.slots(), patternOf(phrase)));
            }
        });
    }

    /** What it can state. In a wording that is fit for use, that is one thing at most. */
    public List<Statement> read(String line) {
        List<Statement> stated = new ArrayList<>(1);
        for (Reader reader : readers) {
            Matcher match = reader.line().matcher(line);
            if (match.matches()) {
                stated.add(statementOf(reader, match));
            }
        }
        return stated;
    }

    private Statement statementOf(Reader reader, Matcher match) {
        String subject = "";
        String value = "";
        for (Slot slot : reader.slots()) {
            String text = match.group(slot.name());
            switch (slot) {
                case CELL -> subject = text.toLowerCase(Locale.ROOT);
                case SHIP ->
                    value = ships.stream()
                            .filter(text::equalsIgnoreCase)
                            .findFirst()
                            .orElse(text);
                default -> value = text;
            }
        }
        return new Statement(reader.kind(), subject, value);
    }

    private Pattern patternOf(Phrase phrase) {
        StringBuilder pattern = new StringBuilder(spaced(phrase.texts().get(0)));
        for (int i = 0; i < phrase.slots().size(); i++) {
            Slot slot = phrase.slots().get(i);
            pattern.append(
                            phrase.slots().indexOf(slot) < i
                                    ? "\\k<" + slot.name() + ">"
                                    : "(?<" + slot.name() + ">" + valuesOf(slot) + ")")
                    .append(spaced(phrase.texts().get(i + 1)));
        }
        return Pattern.compile(pattern.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private String valuesOf(Slot slot) {
        return switch (slot) {
            case CELL -> "[a-z][1-9][0-9]?";
            case SHIP -> ships.stream().map(Pattern::quote).collect(Collectors.joining("|"));
            case PLAYER -> "[12]";
            default -> "[1-9][0-9]?";
        };
    }

    private static String spaced(String text) {
        return Stream.of(text.split(" +", -1)).map(Pattern::quote).collect(Collectors.joining(" +"));
    }
}
