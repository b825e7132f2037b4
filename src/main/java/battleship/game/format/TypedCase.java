package battleship.game.format;

import battleship.game.parsing.BadInputException;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Tokens;
import battleship.game.parsing.Turn;
import battleship.game.play.GameState;
import battleship.game.play.GameStepper;
import battleship.game.wording.Language;
import battleship.io.message.FileMessage;
import java.util.List;
import java.util.Optional;

/**
 * The lines that a person has typed so far, played from the start. A case with one more line is played anew, so a bad
 * line leaves nothing to undo.
 *
 * @param formats those that it may still be in
 * @param answer the judge's output so far
 * @param request what to type next; empty once the game is over
 * @param lack why the case may not end here, if so
 */
public record TypedCase(
        String text,
        List<Format> formats,
        int moves,
        String answer,
        List<FileMessage> warnings,
        Optional<String> request,
        Optional<String> lack) {
    /** Before the first line. */
    public static TypedCase empty(List<Format> formats, Language language) {
        try {
            return of("", formats, language);
        } catch (BadInputException e) {
            throw new IllegalStateException("nothing has been typed, so nothing can be wrong", e);
        }
    }

    /** Refuses a line that is wrong, or stops in the middle of a move. */
    public TypedCase with(String line, Language language) throws BadInputException {
        return of(text + line + "\n", formats, language);
    }

    private static TypedCase of(String text, List<Format> formats, Language language) throws BadInputException {
        Tokens tokens = Tokens.typed(text, formats);
        if (formats.size() > 1 && tokens.isAtEnd()) {
            return awaiting(text, formats, "the first line of a game");
        }
        Format format = formats.size() == 1 ? formats.get(0) : tokens.recognise(formats);
        MoveParser parser;
        try {
            parser = format.parser(tokens);
        } catch (BadInputException bad) {
            return awaiting(text, List.of(format), bad.missing().orElseThrow(() -> bad));
        }
        GameStepper game = format.stepper(language);
        GameState boards = new GameState(parser.setup());
        for (Turn turn; !game.isOver() && !tokens.isAtEnd() && (turn = parser.next()) != null; ) {
            game.step(turn, boards::play);
        }
        Optional<String> request = game.isOver() ? Optional.empty() : parser.request();
        return new TypedCase(
                text,
                List.of(format),
                game.movesPlayed(),
                game.takeText(),
                tokens.takeWarnings(),
                request,
                request.flatMap(due -> lackOf(parser)));
    }

    private static TypedCase awaiting(String text, List<Format> formats, String missing) {
        return new TypedCase(
                text,
                formats,
                0,
                "",
                List.of(),
                Optional.of(missing),
                Optional.of(BadInputException.endsBefore(0, missing).problem().message()));
    }

    /** Takes a parser that has read all there is. */
    private static Optional<String> lackOf(MoveParser parser) {
        try {
            parser.next();
            return Optional.empty();
        } catch (BadInputException bad) {
            return Optional.of(bad.problem().message());
        }
    }
}
