package battleship.cli;

import battleship.format.Language;
import battleship.testgen.SuiteLayout;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;

/** An enum's values as they are typed, for help and completion. */
abstract class LowerCaseNames implements Iterable<String> {

    static final class Languages extends LowerCaseNames {
        Languages() {
            super(Language.values());
        }
    }

    static final class Layouts extends LowerCaseNames {
        Layouts() {
            super(SuiteLayout.values());
        }
    }

    private final Enum<?>[] values;

    private LowerCaseNames(Enum<?>[] values) {
        this.values = values;
    }

    @Override
    public Iterator<String> iterator() {
        return Arrays.stream(values)
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .iterator();
    }
}
