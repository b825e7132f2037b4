package battleship.format;

import java.util.Locale;

/** The wording of the output, for a judge that sets its problem in several languages. */
public enum Language {
    EN,
    CA,
    ES;

    /** As it is typed, for help and completion. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
