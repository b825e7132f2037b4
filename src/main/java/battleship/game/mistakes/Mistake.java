package battleship.game.mistakes;

import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.wording.Statement;
import java.util.List;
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

    public interface Variant {
        /** A deviation may count things, so each game has its own. */
        Deviation forOneGame();

        /** A sentence that tells it from the mistake's other variants, or nothing if the difference does not matter. */
        default String detail() {
            return "";
        }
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

    public static Variant withDetail(String sentence, Variant variant) {
        return new Variant() {
            @Override
            public Deviation forOneGame() {
                return variant.forOneGame();
            }

            @Override
            public String detail() {
                return sentence;
            }
        };
    }

    public static Variant aiming(UnaryOperator<Move> misaim) {
        return () -> new Deviation() {
            @Override
            public Move aim(Move move) {
                return misaim.apply(move);
            }
        };
    }

    public static Variant onHits(Function<Outcome.Hit, Outcome> misjudge) {
        return () -> new Deviation() {
            @Override
            public Outcome judge(Outcome.Hit hit) {
                return misjudge.apply(hit);
            }
        };
    }

    public static Variant stating(Function<Statement, List<Statement>> misstate) {
        return () -> new Deviation() {
            @Override
            public List<Statement> state(Statement statement) {
                return misstate.apply(statement);
            }
        };
    }

    /** A mistake in the wording alone. */
    public static Variant printing(UnaryOperator<String> misprint) {
        return () -> new Deviation() {
            @Override
            public String print(String answer) {
                return misprint.apply(answer);
            }
        };
    }
}
