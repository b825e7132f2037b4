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
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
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
public record Setting(String file, int line, String key, Node node) {
    public static List<Setting> documentsIn(String text, String file) throws UserException {
        Yaml.checkSize(text, file);
        try {
            List<Setting> documents = new ArrayList<>();
            for (Node document : new Compose(Yaml.SETTINGS).composeAllFromString(text)) {
                documents.add(new Setting(file, lineOf(document), "", document));
            }
            return documents;
        } catch (YamlEngineException | NumberFormatException e) {
            throw new UserException(Yaml.problem(e).in(file));
        }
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
                        .map(item -> new Setting(file, lineOf(item), key, item))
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

    /** A mapping's values, in the file's order. An empty value has none. */
    public List<Setting> children(String example) throws UserException {
        if (isNull()) {
            return List.of();
        }
        if (!(node instanceof MappingNode mapping)) {
            throw refusal("expected keys and values, such as " + example);
        }
        List<Setting> children = new ArrayList<>();
        for (NodeTuple entry : mapping.getValue()) {
            Setting name = new Setting(file, lineOf(entry.getKeyNode()), key, entry.getKeyNode());
            children.add(new Setting(file, name.line, name.text(), entry.getValueNode()));
        }
        return children;
    }

    /** The children by their keys, where a key may be there only once. */
    public Map<String, Setting> entries(String example) throws UserException {
        Map<String, Setting> entries = new LinkedHashMap<>();
        for (Setting child : children(example)) {
            if (entries.put(child.key, child) != null) {
                throw child.refusal("is set twice");
            }
        }
        return entries;
    }

    public static void refuseOtherKeys(Map<String, Setting> entries, List<String> known, String whose)
            throws UserException {
        for (Setting entry : entries.values()) {
            if (!known.contains(entry.key)) {
                throw entry.refusal("is not a key of " + whose + "; the keys are " + String.join(", ", known));
            }
        }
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

    public UserException unknown() {
        return refusal("this setting is not supported");
    }

    private static int lineOf(Node node) {
        return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
    }
}
