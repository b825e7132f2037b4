package battleship.io;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A value in a YAML file that knows its line. A scalar is its text as typed, so {@code True} and {@code 007} stay as they are.
 *
 * @param key the key that it stands under, for messages
 */
public record YamlNode(String file, int line, String key, Node node) {
    /** The file's one document; empty if it has none. */
    public static Optional<YamlNode> parse(String text, String shown) throws UserException {
        try {
            return new Compose(LoadSettings.builder().build())
                    .composeString(text)
                    .map(root -> new YamlNode(shown, lineOf(root), "", root));
        } catch (YamlEngineException | NumberFormatException e) {
            throw new UserException(Yaml.problem(e).in(shown));
        }
    }

    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    public String text() throws UserException {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw refusal("expected one value; put quotes around a text that starts with { or [");
    }

    public int number(int least, int most) throws UserException {
        String text = text();
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw unexpected(least == most ? "" + least : "a whole number from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    /** One of these lower-case words, typed in any letter case. */
    public String oneOf(List<String> words) throws UserException {
        String word = text().toLowerCase(Locale.ROOT);
        if (!words.contains(word)) {
            throw unexpected("one of " + String.join(", ", words));
        }
        return word;
    }

    public boolean flag() throws UserException {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw unexpected("true or false");
        };
    }

    public List<YamlNode> items(String example) throws UserException {
        if (!(node instanceof SequenceNode sequence)) {
            throw refusal("expected a list such as " + example);
        }
        return sequence.getValue().stream()
                .map(item -> new YamlNode(file, lineOf(item), key, item))
                .toList();
    }

    /** In the file's order. A key may be there only once, and an empty value is a mapping without entries. */
    public Map<String, YamlNode> entries(String example) throws UserException {
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                int at = lineOf(entry.getKeyNode());
                String name = new YamlNode(file, at, key, entry.getKeyNode()).text();
                YamlNode value = new YamlNode(file, at, name, entry.getValueNode());
                if (entries.put(name, value) != null) {
                    throw value.refusal("is set twice");
                }
            }
        } else if (!(node instanceof ScalarNode scalar && scalar.getValue().isEmpty())) {
            throw refusal("expected keys and values, such as " + example);
        }
        return entries;
    }

    public static void refuseOtherKeys(Map<String, YamlNode> entries, List<String> known, String whose)
            throws UserException {
        for (YamlNode entry : entries.values()) {
            if (!known.contains(entry.key)) {
                throw entry.refusal("is not a key of " + whose + "; the keys are " + String.join(", ", known));
            }
        }
    }

    public UserException unexpected(String expected) throws UserException {
        return refusal("expected " + expected + ", found " + (text().isEmpty() ? "nothing" : Escaper.quoted(text())));
    }

    public UserException refusal(String cause) {
        return new UserException(new FileMessage(line, (key.isEmpty() ? "" : Escaper.shortened(key, 40) + ": ") + cause)
                .in(file));
    }

    private static int lineOf(Node node) {
        return node.getStartMark().map(Mark::getLine).orElse(-1) + 1;
    }
}
