package battleship.cli;

import battleship.format.Language;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;

/** The values of {@code --language}, for help and completion. */
final class LanguageNames implements Iterable<String> {

    @Override
    public Iterator<String> iterator() {
        return Arrays.stream(Language.values())
                .map(language -> language.name().toLowerCase(Locale.ROOT))
                .iterator();
    }
}
