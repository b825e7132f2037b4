package battleship.cli;

import battleship.format.Format;
import battleship.format.registry.Formats;
import java.util.Iterator;

/** The values of {@code --format}, for help and completion. */
final class FormatNames implements Iterable<String> {

    @Override
    public Iterator<String> iterator() {
        return Formats.ALL.stream().map(Format::name).iterator();
    }
}
