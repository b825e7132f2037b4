package battleship.io.yaml;

import battleship.io.message.Messages;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** How much some YAML holds once its aliases are written out. A size past the limits cannot be made. */
record YamlSize(long values, long characters, int depth) {
    private static final int MOST_VALUES = 100_000;
    private static final YamlSize NOTHING = new YamlSize(0, 0, 0);

    YamlSize {
        if (depth > YamlEvents.DEEPEST) {
            throw YamlEvents.TooLarge.nesting();
        }
        if (values > MOST_VALUES || characters > Yaml.MOST_BYTES) {
            throw new YamlEvents.TooLarge("is past the limit of " + Messages.number(MOST_VALUES) + " values and "
                    + Messages.size(Yaml.MOST_BYTES) + ", with its aliases written out");
        }
    }

    static YamlSize of(Iterator<Event> events) {
        return ofItems(events, new HashMap<>());
    }

    /** That of the nodes up to the end of their collection, or of the text. */
    private static YamlSize ofItems(Iterator<Event> events, Map<Anchor, YamlSize> anchored) {
        YamlSize size = NOTHING;
        while (events.hasNext()) {
            Event event = events.next();
            if (event instanceof CollectionEndEvent) {
                break;
            }
            if (event instanceof NodeEvent node) {
                YamlSize item = ofNode(node, events, anchored);
                size = new YamlSize(
                        size.values + item.values, size.characters + item.characters, Math.max(size.depth, item.depth));
            }
        }
        return size;
    }

    private static YamlSize ofNode(NodeEvent node, Iterator<Event> events, Map<Anchor, YamlSize> anchored) {
        if (node instanceof AliasEvent alias) {
            return anchored.getOrDefault(alias.getAlias(), NOTHING);
        }
        // An alias within its own anchor nests without end.
        node.getAnchor().ifPresent(name -> anchored.put(name, new YamlSize(0, 0, YamlEvents.DEEPEST)));
        YamlSize inner = node instanceof CollectionStartEvent
                ? ofItems(events, anchored)
                : new YamlSize(0, ((ScalarEvent) node).getValue().length(), 0);
        YamlSize size = new YamlSize(inner.values + 1, inner.characters, inner.depth + 1);
        node.getAnchor().ifPresent(name -> anchored.put(name, size));
        return size;
    }
}
