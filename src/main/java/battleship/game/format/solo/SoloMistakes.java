package battleship.game.format.solo;

import static battleship.game.mistakes.Mistake.onHits;
import static battleship.game.mistakes.Mistake.printing;

import battleship.game.format.Exercise;
import battleship.game.format.ShipType;
import battleship.game.format.grid.Misreadings;
import battleship.game.mistakes.Deviation;
import battleship.game.mistakes.Mistake;
import battleship.game.rules.Outcome;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import battleship.game.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

final class SoloMistakes {

    private SoloMistakes() {}

    static List<Mistake> of(Exercise exercise, Wording wording) {
        String miss = wording.textOf(Statement.of(Kind.MISS));
        List<Mistake> mistakes = new ArrayList<>(List.of(
                Mistake.of(
                                "repeat-is-damage",
                                "counts a second shot at a hit cell as new damage, so ships sink too early",
                                () -> new Counting(exercise, true, Until.HITS),
                                () -> new Counting(exercise, false, Until.HITS),
                                () -> new Counting(exercise, true, Until.SINKINGS),
                                () -> new Counting(exercise, false, Until.SINKINGS))
                        .onlyInOpenCases(),
                Mistake.of(
                                "repeat-is-miss",
                                "reports a miss for a cell that was hit before, though the ship is still there",
                                onHits(hit -> hit.repeated() ? Outcome.MISS : hit))
                        .onlyInOpenCases(),
                Mistake.of(
                        "no-full-stops",
                        "leaves out the full stop at the end of its answers",
                        printing(text -> text.replace(".\n", "\n")),
                        printing(text -> text.replace(miss + "\n", miss.replaceFirst("\\.$", "") + "\n"))),
                Mistake.of(
                        "prompts-without-line-end",
                        "does not end the line after a prompt, as happens with input(\"...\") in Python",
                        endingPromptsWith("", wording),
                        endingPromptsWith(" ", wording)),
                Mistake.of(
                        "every-hit-sinks",
                        "reports every hit as a sinking, without checking the ship's other cells",
                        onHits(hit -> new Outcome.Hit(hit.ship(), false, 0, hit.intactInFleet()))),
                Mistake.of(
                        "hit-before-sunk",
                        "also reports a hit for the shot that sinks a ship, where only the sinking should be printed",
                        Mistake.stating(right -> right.kind() == Kind.SUNK
                                ? List.of(new Statement(Kind.HIT, right.subject(), right.value()), right)
                                : List.of(right)))));
        List<Integer> lengths = exercise.lengths();
        IntStream.range(1, lengths.size())
                .filter(ship -> lengths.get(ship).equals(lengths.get(ship - 1)))
                .findFirst()
                .ifPresent(second -> mistakes.addAll(new Twins(second - 1, second).mistakes(exercise)));
        mistakes.addAll(List.of(Misreadings.TEN_AS_ONE, Misreadings.SWAPPED));
        return List.copyOf(mistakes);
    }

    private static Mistake.Variant endingPromptsWith(String end, Wording wording) {
        int prompts =
                wording.phrases().containsKey(Kind.PROMPT) ? wording.ships().size() : 0;
        return printing(text -> String.join(end, text.split("\n", prompts + 1)));
    }

    /** Two ships of one length that are placed one after the other, as the judge's destroyer and submarine are. */
    private record Twins(int first, int second) {
        List<Mistake> mistakes(Exercise exercise) {
            String both = "the " + exercise.nameOf(first) + " and the " + exercise.nameOf(second);
            int length = exercise.lengths().get(first);
            return List.of(
                    Mistake.of(
                            "destroyer-submarine-swapped",
                            "has " + both + " the wrong way round; the " + exercise.nameOf(first) + " is placed first",
                            onHits(this::swapped)),
                    Mistake.of(
                            "destroyer-submarine-one-counter",
                            "counts hits on " + both + " together, perhaps because both have length " + length,
                            () -> new OneCounter(this, length),
                            () -> new OneCounter(this, 2 * length)));
        }

        boolean has(int ship) {
            return ship == first || ship == second;
        }

        private Outcome swapped(Outcome.Hit hit) {
            int ship = has(hit.ship()) ? first + second - hit.ship() : hit.ship();
            return new Outcome.Hit(ship, hit.repeated(), hit.intactInShip(), hit.intactInFleet());
        }
    }

    /** What a program counts to know that the game is over. */
    private enum Until {
        HITS,
        SINKINGS
    }

    /** Keeps a counter for each ship and no record of the cells. */
    private static final class Counting implements Deviation {

        private final int[] intact;
        private final boolean staysSunk;
        private final Until until;
        private int left;

        Counting(Exercise exercise, boolean staysSunk, Until until) {
            this.intact = exercise.fleet().stream().mapToInt(ShipType::length).toArray();

            this.staysSunk = staysSunk;
            this.until = until;
            this.left = until == Until.HITS ? exercise.shipCells() : intact.length;
        }

        @Override
        public Outcome judge(Outcome.Hit hit) {
            int count = --intact[hit.ship()];
            boolean sunk = count == 0 || (staysSunk && count < 0);
            left -= until == Until.HITS || sunk ? 1 : 0;
            return new Outcome.Hit(hit.ship(), false, sunk ? 0 : 1, left);
        }
    }

    /** Sinks either twin once the two have taken {@code hitsToSink} hits between them. */
    private static final class OneCounter implements Deviation {

        private final Twins twins;
        private int intact;

        OneCounter(Twins twins, int hitsToSink) {
            this.twins = twins;

            this.intact = hitsToSink;
        }

        @Override
        public Outcome judge(Outcome.Hit hit) {
            if (twins.has(hit.ship())) {
                intact -= hit.repeated() ? 0 : 1;
                return new Outcome.Hit(hit.ship(), hit.repeated(), Math.max(0, intact), hit.intactInFleet());
            }
            return hit;
        }
    }
}
