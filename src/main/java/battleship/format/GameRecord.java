package battleship.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;

/** A whole case in memory, for tools that try thousands of them on the rules directly. */
public record GameRecord(Format format, Setup setup, List<Move> moves) {

    public static final int SMALL_MOVES = 10_000;

    /** Parses text that is known to be a case. */
    public static GameRecord of(Format format, String text) {
        try {
            Input input = Input.stored(new ByteArrayInputStream(text.getBytes(UTF_8)));
            CaseReader reader = new CaseReader(input, List.of(format));
            return new GameRecord(
                    format, reader.setup(), reader.turns().map(Turn::move).toList());
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public GameRecord with(List<? extends Move> otherMoves) {
        return new GameRecord(format, setup, List.copyOf(otherMoves));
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

    /** How many moves it takes for the game to end, or -1 if it does not. */
    public int movesUntilEnd() {
        try {
            GameStepper stepper = playOn(new GameState(setup), Language.EN);
            return stepper.isOver() ? stepper.movesPlayed() : -1;
        } catch (BadInputException unplayable) {
            return -1;
        }
    }

    /** The right answer, for a case that has one. */
    public String answer(Language language) {
        return answer(new GameState(setup), language).orElseThrow();
    }

    /** What a program with these rules prints; empty where that cannot be told, as when it would leave its board. */
    public Optional<String> answer(GameState rules, Language language) {
        try {
            return Optional.of(rules.print(playOn(rules, language).takeText()));
        } catch (BadInputException | GameState.Undefined e) {
            return Optional.empty();
        }
    }

    private GameStepper playOn(GameState rules, Language language) throws BadInputException {
        GameStepper stepper = new GameStepper(format.outputWriter(language));
        stepper.stepThrough(
                moves.stream().map(move -> new Turn(rules.read(move), 0)).toList(), rules::play);
        return stepper;
    }
}
