package battleship.problem;

import battleship.checker.Tolerance;
import battleship.io.Escaper;
import battleship.io.UserException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * One value in a package's YAML file. One of the wrong shape is refused, with its line.
 *
 * @param key its name within its mapping
 */
record Setting(String file, int line, String key, Node node) {
    /** The whole of a file. Of several documents the later keys count, as do later keys in one. */
    static List<Setting> documentsIn(String text, String file) {
        List<Setting> documents = new ArrayList<>();
        for (Node document : new Compose(LoadSettings.builder().build()).composeAllFromString(text)) {
            documents.add(new Setting(file, lineOf(document), "", document));
        }
        return documents;
    }

    String source() {
        return file + ":" + line;
    }

    /** What a message about it begins with. */
    String where() {
        return source() + (key.isEmpty() ? "" : ": " + key);
    }

    <T> Stated<T> states(T value) {
        return new Stated<>(value, source());
    }

    UserException refusal(String reason) {
        return new UserException(where() + ": " + reason);
    }

    UserException unsupported(String value) {
        return refusal(Escaper.quoted(value) + " is not supported");
    }

    UserException unknown() {
        return refusal("this setting is not supported");
    }

    boolean isNull() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().matches("|~|null");
    }

    String text() throws UserException {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw refusal("expected one value");
    }

    /** The text, which must be one of these. */
    String oneOf(String... supported) throws UserException {
        String text = text().strip();
        if (!List.of(supported).contains(text)) {
            throw unsupported(text);
        }
        return text;
    }

    /** A list's items, or one value alone. */
    List<Setting> items() {
        return node instanceof SequenceNode list
                ? list.getValue().stream()
                        .map(item -> new Setting(file, lineOf(item), key, item))
                        .toList()
                : List.of(this);
    }

    /** A list's items, or the words of a text. */
    List<String> words() throws UserException {
        if (node instanceof ScalarNode) {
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

    /** A number from 0 up. */
    double number() throws UserException {
        double number = Tolerance.numberIn(text().strip()).orElse(-1);
        if (number < 0) {
            throw refusal("expected a number from 0 up, and found " + Escaper.quoted(text()));
        }
        return number;
    }

    /** The judges read YAML 1.1, which has several words for each answer. */
    boolean flag() throws UserException {
        if (!text().matches("(?i)true|yes|on|1|false|no|off|0")) {
            throw refusal("expected true or false, and found " + Escaper.quoted(text()));
        }
        return text().matches("(?i)true|yes|on|1");
    }

    /** A mapping's values. */
    List<Setting> children() throws UserException {
        if (isNull()) {
            return List.of();
        }
        if (!(node instanceof MappingNode mapping)) {
            throw refusal("expected lines of the form 'name: value'");
        }
        List<Setting> children = new ArrayList<>();
        for (NodeTuple entry : mapping.getValue()) {
            Setting name = new Setting(file, lineOf(entry.getKeyNode()), key, entry.getKeyNode());
            children.add(new Setting(file, name.line, name.text(), entry.getValueNode()));
        }
        return children;
    }

    private static int lineOf(Node node) {
        return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
    }
}
