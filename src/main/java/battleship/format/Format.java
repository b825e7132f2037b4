package battleship.format;

import battleship.rules.Move;
import battleship.rules.Setup;
import java.util.List;

/** One judge's way to write a game and its answers. */
public interface Format {

    /** The name that {@code --format} takes. */
    String name();

    /** How a case starts, for messages: "C3 vertical". */
    String exampleOpening();

    /** Whether a case that starts with these two tokens is meant to be in this format, right or wrong. */
    boolean recognises(Token first, Token second);

    /** Starts reading a case. It reads only as much as the boards' setup needs. */
    MoveParser parser(Tokens tokens) throws BadInputException;

    OutputWriter outputWriter(Language language);

    Explainer explainer();

    InputValidator validator();

    CaseGenerator generator();

    List<Mistake> mistakes();

    /** A move as the judge's own files write it, without a line end. */
    String textOf(Move move);

    /** What the judge's own files have above the moves. */
    default String heading(Setup setup, int moves) {
        return "";
    }

    /** A move's line in such a file, with what follows it, where moves count from 1. */
    default String lineOf(Move move, int number) {
        return textOf(move) + "\n";
    }

    /** The language that most of an output is worded in, in any letter case; English if it shows none. */
    default Language languageOf(String output) {
        return Language.EN;
    }
}
