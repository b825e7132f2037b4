package battleship.io.yaml;

import battleship.io.error.UserException;
import battleship.io.message.Decimals;
import battleship.io.message.Escaper;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A value in a YAML file. A scalar is its text as typed, so {@code True} and {@code 007} stay as they are. One of the
 * wrong shape is refused, with its line.
 *
 * @param key the key that it stands under
 */
public record Setting(String file, Dialect dialect, int line, String key, Node node) {
    /** Whose rules a file follows. */
    public enum Dialect {
        /** A key may be set only once, and one without a value is empty. */
        OURS,
        /** Of two values for a key the later counts, and a key without a value is not there. */
        JUDGES
    }

    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    public boolean isMapping() {
        return node instanceof MappingNode;
    }

    public boolean isNull() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().matches("|~|null");
    }

    public String text() throws UserException {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw refusal("expected one value; put quotes around a text that starts with { or [");
    }

    public int wholeNumber(int least, int most) throws UserException {
        String text = text();
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw unexpected(least == most ? "" + least : "a whole number from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    /** A number from 0 up. */
    public double number() throws UserException {
        double number = Decimals.valueOf(text().strip()).orElse(-1);
        if (number < 0) {
            throw unexpected("a number from 0 up");
        }
        return number;
    }

    /** The judges read YAML 1.1, which has several words for each answer. */
    public boolean flag() throws UserException {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw unexpected("true or false");
        };
    }

    /** The one of these words that it is, in any letter case. */
    public String oneOf(List<String> words) throws UserException {
        String text = text().strip();
        return words.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> refusal(
                        (text.isEmpty() ? "an empty value" : Escaper.quoted(text)) + " is not supported; expected "
                                + (words.size() > 1 ? "one of " : "") + String.join(", ", words)));
    }

    /** A list's items, or one value alone. */
    public List<Setting> items() {
        return node instanceof SequenceNode list
                ? list.getValue().stream()
                        .map(item -> new Setting(file, dialect, lineOf(item), key, item))
                        .toList()
                : List.of(this);
    }

    /** The items of what must be a list. */
    public List<Setting> list(String example) throws UserException {
        if (!(node instanceof SequenceNode)) {
            throw refusal("expected a list such as " + example);
        }
        return items();
    }

    /** A list's items, or the words of a text. */
    public List<String> words() throws UserException {
        if (isScalar()) {
            return Stream.of(text().split("\\s+"))
                    .filter(word -> !word.isEmpty())
                    .toList();
        }
        List<String> words = new ArrayList<>();
        for (Setting item : items()) {
            words.add(item.text());
        }
        return words;
    }

    public Settings settings() throws UserException {
        return settings("'name: value'");
    }

    /** A mapping's values, in the file's order. An empty value has none. */
    public Settings settings(String example) throws UserException {
        if (isNull()) {
            return Settings.NONE;
        }
        if (!(node instanceof MappingNode mapping)) {
            throw refusal("expected keys and values, such as " + example);
        }
        Map<String, Setting> byName = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            Setting name = new Setting(file, dialect, lineOf(entry.getKeyNode()), key, entry.getKeyNode());
            Setting value = new Setting(file, dialect, name.line, name.text(), entry.getValueNode());
            if (byName.put(value.key, value) != null && dialect == Dialect.OURS) {
                throw value.refusal("is set twice");
            }
        }
        byName.values().removeIf(value -> value.isNull() && dialect == Dialect.JUDGES);
        return new Settings(byName);
    }

    public String source() {
        return file + ":" + line;
    }

    /** What a message about it begins with. */
    public String where() {
        return source() + (key.isEmpty() ? "" : ": " + Escaper.shortened(key, 40));
    }

    public UserException refusal(String cause) {
        return new UserException(where() + ": " + cause);
    }

    public UserException unexpected(String expected) throws UserException {
        return refusal("expected " + expected + ", found " + (text().isEmpty() ? "nothing" : Escaper.quoted(text())));
    }

    public UserException unsupported(String value) {
        return refusal(Escaper.quoted(value) + " is not supported");
    }

    public UserException unknown(String known, String whose) {
        return new UserException(source() + ": there is no field " + Escaper.quoted(key) + " in " + whose
                + "; the supported ones are " + String.join(", ", Settings.namesIn(known)));
    }

    static int lineOf(Node node) {
        return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
    }
}
