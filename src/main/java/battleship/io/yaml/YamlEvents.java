package battleship.io.yaml;

import battleship.io.message.Messages;
import java.io.IOException;
import java.io.Reader;
import java.util.Iterator;
import org.apache.commons.io.input.ProxyReader;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** The events of a YAML text of any length, in bounded memory. Nesting or a value past its limit is {@link TooLarge}. */
public final class YamlEvents implements Iterator<Event> {
    static final int DEEPEST = 100;
    private static final int LONGEST_VALUE = 8 << 20;

    private final Iterator<Event> events;
    private int depth;
    private long readSinceEvent;

    /** YAML that is past one of our limits, though it may be valid. */
    static final class TooLarge extends YamlEngineException {
        TooLarge(String reason) {
            super(reason);
        }

        static TooLarge nesting() {
            return new TooLarge("is nested more than " + DEEPEST + " levels deep");
        }
    }

    public YamlEvents(Reader text) {
        Reader counted = new ProxyReader(text) {
            @Override
            protected void afterRead(int count) throws IOException {
                readSinceEvent += count;
                if (readSinceEvent > LONGEST_VALUE) {
                    throw new TooLarge("has a value that is past the limit of " + Messages.size(LONGEST_VALUE));
                }
            }
        };
        this.events = new Parse(Yaml.SETTINGS).parseReader(counted).iterator();
    }

    @Override
    public boolean hasNext() {
        return events.hasNext();
    }

    @Override
    public Event next() {
        Event event = events.next();
        readSinceEvent = 0;
        depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
        if (depth > DEEPEST) {
            throw TooLarge.nesting();
        }
        return event;
    }
}
