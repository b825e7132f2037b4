package battleship.game.parsing;

/** How the cases of one format begin, which is all that tells them from a title or from another format's. */
public interface CaseOpening {
    /** The name that {@code --format} takes. */
    String name();

    /** How a case starts, for messages: "C3 vertical". */
    String exampleOpening();

    /** Whether a case that starts with these two tokens is meant to be in this format, right or wrong. */
    boolean recognises(Token first, Token second);
}
