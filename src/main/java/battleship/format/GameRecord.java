package battleship.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A whole case in memory, for tools that try thousands of them on the rules directly. */
public record GameRecord(Format format, Setup setup, List<Move> moves) {

    /** Parses text that is known to be a case. */
    public static GameRecord of(Format format, String text) {
        try {
            CaseReader reader =
                    new CaseReader(Input.stored(new ByteArrayInputStream(text.getBytes(UTF_8))), List.of(format));
            List<Move> moves = new ArrayList<>();
            Batch batch;
            do {
                batch = reader.next();
                batch.turns().forEach(turn -> moves.add(turn.move()));
            } while (batch.ending() instanceof Ending.More);
            if (batch.ending() instanceof Ending.Rejected rejected) {
                throw new IllegalArgumentException(rejected.problem().message());
            }
            return new GameRecord(format, reader.setup(), moves);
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
            text.append(format.textOf(moves.get(i))).append('\n').append(format.gapAfter(i + 1));
        }
        return text.toString();
    }

    public List<Outcome> outcomes() {
        GameState rules = new GameState(setup);
        return moves.stream().map(rules::play).toList();
    }

    /** Whether mistakes are modelled on it: some of them take a ship cell by cell. */
    public boolean isSmall() {
        return moves.size() <= 10_000 && setup.size() <= 500;
    }

    /** How many moves it takes for the game to end, or -1 if it does not. */
    public int movesPlayed() {
        OutputWriter writer = format.outputWriter(Language.EN);
        List<Outcome> outcomes = outcomes();
        try {
            for (int i = 0; i < moves.size(); i++) {
                writer.write(new Turn(moves.get(i), 0), outcomes.get(i), new StringBuilder());
                if (writer.isOver()) {
                    return i + 1;
                }
            }
        } catch (BadInputException unplayable) {
            return -1;
        }
        return -1;
    }

    /** The right answer, for a case that has one. */
    public String answer(Language language) {
        return answer(new GameState(setup), language).orElseThrow();
    }

    /** What a program with these rules prints; empty where that cannot be told, as when it would leave its board. */
    public Optional<String> answer(GameState rules, Language language) {
        OutputWriter writer = format.outputWriter(language);
        StringBuilder text = new StringBuilder();
        writer.begin(text);
        try {
            for (int i = 0; i < moves.size() && !writer.isOver(); i++) {
                Move read = rules.read(moves.get(i));
                writer.write(new Turn(read, 0), rules.play(read), text);
            }
        } catch (BadInputException | GameState.Undefined e) {
            return Optional.empty();
        }
        return Optional.of(rules.print(text.toString()));
    }
}
