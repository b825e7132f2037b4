package battleship.game.wording;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words for one kind of statement, such as {@code Hit, {ship}.} */
public final class Phrase {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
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

        /** As a template has it. */
        public String placeholder() {
            return "{" + name().toLowerCase(Locale.ROOT) + "}";
        }
    }

    private final String template;
    private final List<String> texts;
    private final List<Slot> slots;
    private final String firstWord;
    private final boolean hasSubject;
    private final boolean hasValue;

    public Phrase(String template) {
        this.template = template;
        this.texts = List.of(PLACEHOLDER.split(template, -1));
        this.slots = PLACEHOLDER
                .matcher(template)
                .results()
                .map(name -> Slot.valueOf(name.group(1).toUpperCase(Locale.ROOT)))
                .toList();
        Matcher word = WORD.matcher(String.join(" ", texts));
        this.firstWord = word.find() ? word.group().toLowerCase(Locale.ROOT) : "";
        this.hasSubject = slots.contains(Slot.CELL) || slots.contains(Slot.ROW);
        this.hasValue = !slots.isEmpty() && !slots.stream().allMatch(Slot::isSubject);
    }

    public String template() {
        return template;
    }

    /** What stands before each slot, and after the last. */
    public List<String> texts() {
        return texts;
    }

    public List<Slot> slots() {
        return slots;
    }

    /** In lower case; empty if it has no word. */
    String firstWord() {
        return firstWord;
    }

    /** The statement without what this phrase leaves unsaid. */
    Statement asStated(Statement statement) {
        return new Statement(
                statement.kind(), hasSubject ? statement.subject() : "", hasValue ? statement.value() : "");
    }

    /** Matches each line that it can give, in any letter case and spacing. */
    public Pattern pattern(List<String> ships) {
        StringBuilder pattern = new StringBuilder(spaced(texts.get(0)));
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            String values =
                    switch (slot) {
                        case CELL -> "[a-z][1-9][0-9]?";
                        case SHIP -> ships.stream().map(Pattern::quote).collect(Collectors.joining("|"));
                        case PLAYER -> "[12]";
                        default -> "[1-9][0-9]?";
                    };
            pattern.append(slots.indexOf(slot) < i ? "\\k<" + slot + ">" : "(?<" + slot + ">" + values + ")");
            pattern.append(spaced(texts.get(i + 1)));
        }
        return Pattern.compile(pattern.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private static String spaced(String text) {
        return Stream.of(text.split(" +", -1)).map(Pattern::quote).collect(Collectors.joining(" +"));
    }
}
