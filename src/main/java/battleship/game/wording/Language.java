package battleship.game.wording;

import java.util.Locale;

/** The wording of the output, for a judge that sets its problem in several languages. */
public enum Language {
    EN("English"),
    CA("Catalan"),
    ES("Spanish");

    private final String inEnglish;

    Language(String inEnglish) {
        this.inEnglish = inEnglish;
    }

    public String inEnglish() {
        return inEnglish;
    }

    /** As it is typed, for help and completion. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
