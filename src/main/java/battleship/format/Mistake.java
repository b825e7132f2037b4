package battleship.format;

import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A mistake that students make.
 *
 * @param code its name in reports, which never changes
 * @param sentence what goes after "The program", for a first-year student
 * @param open only a case that the judge's statement leaves open can show it
 * @param variants the ways it is commonly written
 */
public record Mistake(String code, String sentence, boolean open, List<Variant> variants) {

    /** Makes the mistaken rules for one game. */
    public interface Variant {
        GameState rules(Setup setup);
    }

    public static Mistake of(String code, String sentence, Variant... variants) {
        return new Mistake(code, sentence, false, List.of(variants));
    }

    public Mistake onlyInOpenCases() {
        return new Mistake(code, sentence, true, variants);
    }

    public String diagnosis() {
        return "Likely mistake: the program " + sentence + ".";
    }

    public static Variant reading(UnaryOperator<Move> misread) {
        return setup -> new GameState(setup) {
            @Override
            public Move read(Move move) {
                return misread.apply(move);
            }
        };
    }

    /** A variant that plays each move its own way, given the real rules to lean on. */
    public static Variant playing(BiFunction<GameState, Move, Outcome> misplay) {
        return setup -> new GameState(setup) {
            private final GameState real = new GameState(setup);

            @Override
            public Outcome play(Move move) {
                return misplay.apply(real, move);
            }
        };
    }

    /** A variant that plays by the real rules, but reports each hit its own way. */
    public static Variant onHits(Function<Outcome.Hit, Outcome> misjudge) {
        return playing((real, move) -> {
            Outcome outcome = real.play(move);
            return outcome instanceof Outcome.Hit hit ? misjudge.apply(hit) : outcome;
        });
    }

    public static Variant printing(UnaryOperator<String> misprint) {
        return setup -> new GameState(setup) {
            @Override
            public String print(String answer) {
                return misprint.apply(answer);
            }
        };
    }
}
