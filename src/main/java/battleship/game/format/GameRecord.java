package battleship.game.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.mistakes.Mistake;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.parsing.Turn;
import battleship.game.play.GameState;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Language;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A whole case in memory, for tools that try thousands of them on the rules directly. */
public record GameRecord(Format format, Setup setup, List<Move> moves) {

    public static final int SMALL_MOVES = 10_000;

    /** Parses text that is known to be a case. */
    public static GameRecord of(Format format, String text) {
        try {
            Input input = Input.stored(new ByteArrayInputStream(text.getBytes(UTF_8)));
            return of(new CaseReader(input, List.of(format)));
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public static GameRecord of(CaseReader reader) {
        return new GameRecord(
                reader.format(), reader.setup(), reader.turns().map(Turn::move).toList());
    }

    public GameRecord with(List<? extends Move> otherMoves) {
        return new GameRecord(format, setup, List.copyOf(otherMoves));
    }

    public GameRecord followedBy(List<Move> laterMoves) {
        return with(Stream.concat(moves.stream(), laterMoves.stream()).toList());
    }

    /** The case as the judge's own files write it. */
    public String text() {
        StringBuilder text = new StringBuilder(format.heading(setup, moves.size()));
        for (int i = 0; i < moves.size(); i++) {
            text.append(format.lineOf(moves.get(i), i + 1));
        }
        return text.toString();
    }

    public List<Outcome> outcomes() {
        GameState rules = new GameState(setup);
        return moves.stream().map(rules::play).toList();
    }

    /** Whether mistakes are modelled on it: some of them take a ship cell by cell. */
    public boolean isSmall() {
        return moves.size() <= SMALL_MOVES && setup.size() <= 500;
    }

    /** The right answer, for a case that has one. */
    public String answer(Language language) {
        return answer(List.of(), language).orElseThrow();
    }

    /** What a program with these mistakes prints; empty where that cannot be told, as when it would leave its board. */
    public Optional<String> answer(List<Mistake.Variant> mistakes, Language language) {
        return new MistakenGame(this, mistakes).print(language);
    }

    /** What the right answer states. */
    public List<AnswerLine> lines() {
        return lines(List.of()).orElseThrow();
    }

    /** What a program with these mistakes states, if that can be told. */
    public Optional<List<AnswerLine>> lines(List<Mistake.Variant> mistakes) {
        return new MistakenGame(this, mistakes).play();
    }
}
