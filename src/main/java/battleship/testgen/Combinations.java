package battleship.testgen;

import battleship.diagnosis.Feature;
import battleship.diagnosis.Situation;
import battleship.diagnosis.Situations;
import battleship.format.GameRecord;
import battleship.format.Grid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;

/** The facts that hold of some move, alone, in pairs and in triples. A fact is a value of one {@link Feature}. */
final class Combinations {
    // A fact that has never been seen says more than a new pair of known ones does, and a pair more than a triple.
    private static final int WORTH_OF_A_FACT = 2000;
    private static final int WORTH_OF_A_PAIR = 30;
    /** Larger values of a feature count as this one, which keeps the triples few enough to hold. */
    private static final int LARGEST_VALUE = Grid.LARGEST;

    /** Gives each fact a small number, in the order they are first seen. */
    static final class Numbering {
        private final Map<Feature, int[]> numbers = new EnumMap<>(Feature.class);
        private int count;

        private int of(Feature feature, int value) {
            int[] byValue = numbers.computeIfAbsent(feature, first -> new int[LARGEST_VALUE + 1]);
            if (byValue[value] == 0) {
                byValue[value] = ++count;
            }
            return byValue[value];
        }
    }

    private final BitSet facts = new BitSet();
    private final BitSet pairs = new BitSet();
    private final BitSet triples = new BitSet();
    private long worth;

    static Combinations in(GameRecord game, Numbering numbering) {
        Combinations found = new Combinations();
        Feature[] features = Feature.values();
        int[] all = new int[features.length];
        int[] telling = new int[features.length];
        for (Situation situation : new Situations(game).ofMoves()) {
            int count = 0;
            int tellingCount = 0;
            for (Feature feature : features) {
                int value = situation.valueOf(feature);
                if (feature.hasWordsFor(value)) {
                    all[count++] = numbering.of(feature, Math.max(0, Math.min(LARGEST_VALUE, value)));
                    if (feature.isLikelyCause(value)) {
                        telling[tellingCount++] = all[count - 1];
                    }
                }
            }
            found.addPairs(all, count);
            found.addTriples(telling, tellingCount);
        }
        return found;
    }

    void add(Combinations more) {
        facts.or(more.facts);
        pairs.or(more.pairs);
        triples.or(more.triples);
    }

    /** Keeps what the others lack, and settles what that is worth. */
    void remove(Combinations others) {
        facts.andNot(others.facts);
        pairs.andNot(others.pairs);
        triples.andNot(others.triples);
        worth = (long) WORTH_OF_A_FACT * facts.cardinality()
                + (long) WORTH_OF_A_PAIR * pairs.cardinality()
                + triples.cardinality();
    }

    long worth() {
        return worth;
    }

    private void addPairs(int[] numbers, int count) {
        Arrays.sort(numbers, 0, count);
        for (int second = 0; second < count; second++) {
            facts.set(numbers[second]);
            for (int first = 0; first < second; first++) {
                pairs.set(pairsBelow(numbers[second]) + numbers[first]);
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
                    triples.set(start + numbers[first]);
                }
            }
        }
    }

    private static int pairsBelow(int number) {
        return number * (number - 1) / 2;
    }
}
