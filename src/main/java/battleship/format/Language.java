package battleship.format;

/** The wording of the output, for a judge that sets its problem in several languages. */
public enum Language {
    EN,
    CA,
    ES
}
