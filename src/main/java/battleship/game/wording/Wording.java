package battleship.game.wording;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A format's words in one language. They serve both to write answers and to read a program's.
 *
 * @param phrases a kind of statement that has none is not printed
 * @param ships the names that may stand for {@code {ship}}
 * @param capitalCells whether it is "E7" or "e7"
 * @param ship what a drawing shows for a cell of a ship
 */
public record Wording(
        Map<Statement.Kind, Phrase> phrases, List<String> ships, boolean capitalCells, String ship, String water) {

    /** From an exercise's templates, whose keys are the names of the kinds. */
    public static Wording of(Map<String, String> templates, List<String> ships, boolean capitalCells) {
        Map<Statement.Kind, Phrase> phrases = new EnumMap<>(Statement.Kind.class);
        for (Statement.Kind kind : Statement.Kind.values()) {
            String template = templates.get(kind.key());
            if (template != null && (!template.isEmpty() || kind == Statement.Kind.BLANK)) {
                phrases.put(kind, new Phrase(template));
            }
        }
        return new Wording(
                phrases, ships, capitalCells, templates.getOrDefault("ship", ""), templates.getOrDefault("water", ""));
    }

    /** Writes it as a whole line. */
    public void write(Statement statement, StringBuilder out) {
        Phrase phrase = phrases.get(statement.kind());
        if (phrase == null) {
            return;
        }
        List<Phrase.Slot> slots = phrase.slots();
        for (int i = 0; i < slots.size(); i++) {
            out.append(phrase.texts().get(i));
            switch (slots.get(i)) {
                case CELL -> out.append(cell(statement.subject()));
                case ROW -> out.append(statement.subject());
                case CELLS -> draw(statement.value(), out);
                default -> out.append(statement.value());
            }
        }
        out.append(phrase.texts().get(slots.size())).append('\n');
    }

    public String cell(String name) {
        return capitalCells ? name.toUpperCase(Locale.ROOT) : name;
    }

    private void draw(String cells, StringBuilder out) {
        for (int i = 0; i < cells.length(); i++) {
            out.append(cells.charAt(i) == Statement.SHIP ? ship : water);
        }
    }

    /** As much of a statement as these words show; empty if it is not printed. */
    public Optional<Statement> asStated(Statement statement) {
        return Optional.ofNullable(phrases.get(statement.kind())).map(phrase -> phrase.asStated(statement));
    }

    /** Its line, without the line end. */
    public String textOf(Statement statement) {
        StringBuilder line = new StringBuilder();
        write(statement, line);
        return line.substring(0, Math.max(0, line.length() - 1));
    }

    /** How often an output, in lower case, has the first word of one of its answers. */
    public int usesIn(String output) {
        int uses = 0;
        for (Map.Entry<Statement.Kind, Phrase> phrase : phrases.entrySet()) {
            String word = phrase.getValue().firstWord();
            if (phrase.getKey().isAnswer() && !word.isEmpty()) {
                for (int at = output.indexOf(word); at >= 0; at = output.indexOf(word, at + 1)) {
                    uses++;
                }
            }
        }
        return uses;
    }

    /** Of a kind that is printed. */
    public String template(Statement.Kind kind) {
        return Objects.requireNonNull(phrases.get(kind)).template();
    }
}
