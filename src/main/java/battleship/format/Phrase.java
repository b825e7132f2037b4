package battleship.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The words for one kind of statement, such as {@code Hit, {ship}.} */
public final class Phrase {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    public enum Slot {
        CELL,
        ROW,
        SHIP,
        DISTANCE,
        PLAYER,
        CELLS;

        public boolean isSubject() {
            return this == CELL || this == ROW;
        }
    }

    private final List<String> texts;
    private final List<Slot> slots;

    public Phrase(String template) {
        this.texts = List.of(PLACEHOLDER.split(template, -1));
        this.slots = PLACEHOLDER
                .matcher(template)
                .results()
                .map(name -> Slot.valueOf(name.group(1).toUpperCase(Locale.ROOT)))
                .toList();
    }

    /** What stands before each slot, and after the last. */
    public List<String> texts() {
        return texts;
    }

    public List<Slot> slots() {
        return slots;
    }

    void write(Statement statement, StringBuilder out) {
        for (int i = 0; i < slots.size(); i++) {
            out.append(texts.get(i)).append(slots.get(i).isSubject() ? statement.subject() : statement.value());
        }
        out.append(texts.get(slots.size()));
    }
}
