package battleship.suite.generator;

import battleship.game.format.GameRecord;
import battleship.game.parsing.Grid;
import battleship.game.situation.Feature;
import battleship.game.situation.Situation;
import battleship.game.situation.Situations;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The facts that the chosen cases cover, alone, in pairs and in triples. A fact is a value of one {@link Feature}. */
final class Combinations {
    // A fact that has never been seen says more than a new pair of known ones does, and a pair more than a triple.
    private static final int WORTH_OF_A_FACT = 2000;
    private static final int WORTH_OF_A_PAIR = 30;
    /** Larger values of a feature count as this one, which keeps the triples few enough to hold. */
    private static final int LARGEST_VALUE = Grid.LARGEST;

    /** What one case has that is not covered yet. It lists them, since a bit for every possible triple takes megabytes. */
    final class Gain {
        private final Uncovered newFacts = new Uncovered(facts);
        private final Uncovered newPairs = new Uncovered(pairs);
        private final Uncovered newTriples = new Uncovered(triples);

        long worth() {
            return (long) WORTH_OF_A_FACT * newFacts.count + (long) WORTH_OF_A_PAIR * newPairs.count + newTriples.count;
        }

        /** Drops what other cases have covered since. */
        void update() {
            all().forEach(Uncovered::dropCovered);
        }

        void cover() {
            all().forEach(uncovered -> uncovered.mark(true));
        }

        private List<Uncovered> all() {
            return List.of(newFacts, newPairs, newTriples);
        }

        private void addPairs(int[] numbers, int count) {
            Arrays.sort(numbers, 0, count);
            for (int second = 0; second < count; second++) {
                newFacts.addAndMark(numbers[second]);
                for (int first = 0; first < second; first++) {
                    newPairs.addAndMark(pairsBelow(numbers[second]) + numbers[first]);
                }
            }
        }

        private void addTriples(int[] numbers, int count) {
            Arrays.sort(numbers, 0, count);
            for (int third = 0; third < count; third++) {
                int triplesBelow = pairsBelow(numbers[third]) * (numbers[third] - 2) / 3;
                for (int second = 0; second < third; second++) {
                    int start = triplesBelow + pairsBelow(numbers[second]);
                    for (int first = 0; first < second; first++) {
                        newTriples.addAndMark(start + numbers[first]);
                    }
                }
            }
        }
    }

    /** Some bits that a set lacks. */
    private static final class Uncovered {
        private final BitSet covered;
        private int[] bits = new int[16];
        private int count;

        Uncovered(BitSet covered) {
            this.covered = covered;
        }

        void addAndMark(int bit) {
            if (!covered.get(bit)) {
                covered.set(bit);
                if (count == bits.length) {
                    bits = Arrays.copyOf(bits, 2 * count);
                }
                bits[count++] = bit;
            }
        }

        void mark(boolean isCovered) {
            for (int i = 0; i < count; i++) {
                covered.set(bits[i], isCovered);
            }
        }

        void dropCovered() {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                if (!covered.get(bits[i])) {
                    bits[kept++] = bits[i];
                }
            }
            count = kept;
        }
    }

    private final BitSet facts = new BitSet();
    private final BitSet pairs = new BitSet();
    private final BitSet triples = new BitSet();
    private final Map<Feature, int[]> factNumbers = new EnumMap<>(Feature.class);
    private int factCount;

    Gain gainFrom(GameRecord game) {
        Gain gain = new Gain();
        Feature[] features = Feature.values();
        int[] all = new int[features.length];
        int[] telling = new int[features.length];
        for (Situation situation : new Situations(game).ofMoves()) {
            int count = 0;
            int tellingCount = 0;
            for (Feature feature : features) {
                int value = situation.valueOf(feature);
                if (feature.hasWordsFor(value)) {
                    all[count++] = numberOf(feature, Math.max(0, Math.min(LARGEST_VALUE, value)));
                    if (feature.isLikelyCause(value)) {
                        telling[tellingCount++] = all[count - 1];
                    }
                }
            }
            gain.addPairs(all, count);
            gain.addTriples(telling, tellingCount);
        }
        // The marks served only to list each combination once.
        gain.all().forEach(uncovered -> uncovered.mark(false));
        return gain;
    }

    /** Facts are numbered in the order they are first seen. */
    private int numberOf(Feature feature, int value) {
        int[] byValue = factNumbers.computeIfAbsent(feature, first -> new int[LARGEST_VALUE + 1]);
        if (byValue[value] == 0) {
            byValue[value] = ++factCount;
        }
        return byValue[value];
    }

    private static int pairsBelow(int number) {
        return number * (number - 1) / 2;
    }
}
