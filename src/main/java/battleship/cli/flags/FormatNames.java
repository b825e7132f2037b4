package battleship.cli.flags;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import java.util.Iterator;

/** The values of {@code --format}, for help and completion. */
public final class FormatNames implements Iterable<String> {

    @Override
    public Iterator<String> iterator() {
        return Formats.ALL.stream().map(Format::name).iterator();
    }
}
