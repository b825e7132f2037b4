package battleship.format.solo;

import static battleship.format.Mistake.onHits;
import static battleship.format.Mistake.printing;

import battleship.format.Deviation;
import battleship.format.Mistake;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.format.grid.Misreadings;
import battleship.rules.Outcome;
import java.util.List;

final class SoloMistakes {

    private static final int DESTROYER = 2;
    private static final int SUBMARINE = 3;

    static final List<Mistake> ALL = List.of(
            Mistake.of(
                            "repeat-is-damage",
                            "counts a second shot at a hit cell as new damage, so ships sink too early",
                            () -> new Counting(true, Until.HITS),
                            () -> new Counting(false, Until.HITS),
                            () -> new Counting(true, Until.SINKINGS),
                            () -> new Counting(false, Until.SINKINGS))
                    .onlyInOpenCases(),
            Mistake.of(
                            "repeat-is-miss",
                            "prints Miss. for a cell that was hit before, though the ship is still there",
                            onHits(hit -> hit.repeated() ? Outcome.MISS : hit))
                    .onlyInOpenCases(),
            Mistake.of(
                    "no-full-stops",
                    "leaves out the full stop at the end of its answers",
                    printing(text -> text.replace(".\n", "\n")),
                    printing(text -> text.replace("Miss.\n", "Miss\n"))),
            Mistake.of(
                    "prompts-without-line-end",
                    "does not end the line after a prompt, as happens with input(\"...\") in Python",
                    printing(text -> text.replace(":\n", ":")),
                    printing(text -> text.replace(":\n", ": "))),
            Mistake.of(
                    "every-hit-sinks",
                    "reports every hit as a sinking, without checking the ship's other cells",
                    onHits(hit -> new Outcome.Hit(hit.ship(), false, 0, hit.intactInFleet()))),
            Mistake.of(
                    "hit-before-sunk",
                    "prints Hit for the shot that sinks a ship, where only the sinking should be printed",
                    Mistake.stating(right -> right.kind() == Kind.SUNK
                            ? List.of(Statement.of(Kind.HIT, right.value()), right)
                            : List.of(right))),
            Mistake.of(
                    "destroyer-submarine-swapped",
                    "has the destroyer and the submarine the wrong way round; the destroyer is placed first",
                    onHits(SoloMistakes::swapped)),
            Mistake.of(
                    "destroyer-submarine-one-counter",
                    "counts hits on the destroyer and the submarine together, perhaps because both have length 3",
                    () -> new OneCounter(3),
                    () -> new OneCounter(6)),
            Misreadings.TEN_AS_ONE,
            Misreadings.SWAPPED);

    private SoloMistakes() {}

    private static boolean isTwin(int ship) {
        return ship == DESTROYER || ship == SUBMARINE;
    }

    private static Outcome swapped(Outcome.Hit hit) {
        int ship = isTwin(hit.ship()) ? DESTROYER + SUBMARINE - hit.ship() : hit.ship();
        return new Outcome.Hit(ship, hit.repeated(), hit.intactInShip(), hit.intactInFleet());
    }

    /** What a program counts to know that the game is over. */
    private enum Until {
        HITS,
        SINKINGS
    }

    /** Keeps a counter for each ship and no record of the cells. */
    private static final class Counting implements Deviation {

        private final int[] intact =
                ShipType.FLEET.stream().mapToInt(ShipType::length).toArray();
        private final boolean staysSunk;
        private final Until until;
        private int left;

        Counting(boolean staysSunk, Until until) {

            this.staysSunk = staysSunk;
            this.until = until;
            this.left = until == Until.HITS ? ShipType.CELLS : intact.length;
        }

        @Override
        public Outcome judge(Outcome.Hit hit) {
            int count = --intact[hit.ship()];
            boolean sunk = count == 0 || (staysSunk && count < 0);
            left -= until == Until.HITS || sunk ? 1 : 0;
            return new Outcome.Hit(hit.ship(), false, sunk ? 0 : 1, left);
        }
    }

    /** Sinks either ship of length 3 once the two have taken {@code hitsToSink} hits between them. */
    private static final class OneCounter implements Deviation {

        private int intact;

        OneCounter(int hitsToSink) {

            this.intact = hitsToSink;
        }

        @Override
        public Outcome judge(Outcome.Hit hit) {
            if (isTwin(hit.ship())) {
                intact -= hit.repeated() ? 0 : 1;
                return new Outcome.Hit(hit.ship(), hit.repeated(), Math.max(0, intact), hit.intactInFleet());
            }
            return hit;
        }
    }
}
