package battleship.suite.generator;

import battleship.game.format.CaseGenerator;
import battleship.game.format.CaseGenerator.BuiltCase;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Chooses, from many generated cases, the few that together cover the most situations.
 *
 * <p>Each round makes some new candidates, and takes the one that adds the most {@link Combinations}. The runners-up stay for
 * later rounds, so that a rare case is not lost for coming early.
 */
final class Cover {
    /** It leaves room in a suite of the usual size for the known mistakes' cases, and a few random ones. */
    private static final int CHOSEN = 52;

    private static final int MOVES_A_ROUND = 2500;
    private static final int FEWEST_A_ROUND = 6;
    private static final int RUNNERS_UP = 60;
    private static final String NAME = "cover";

    /** A case, and what it would add. */
    private record Candidate(BuiltCase built, Combinations.Gain adds) {}

    private final Format format;
    private final boolean open;
    private final Random random;
    private final Combinations covered = new Combinations();
    private final List<BuiltCase> chosen = new ArrayList<>();

    Cover(Format format, boolean open, Random random) {
        this.format = format;
        this.open = open;
        this.random = random;
    }

    List<BuiltCase> choose() {
        CaseGenerator generator = format.generator();
        format.validator().allowed(generator.extremeCases(), open).forEach(built -> take(candidate(built)));
        List<Candidate> candidates = new ArrayList<>();
        format.validator().allowed(generator.builtCases(), open).forEach(built -> candidates.add(candidate(built)));
        while (chosen.size() < CHOSEN) {
            for (int made = 0, moves = 0; made < FEWEST_A_ROUND || moves < MOVES_A_ROUND; made++) {
                GameRecord game = generator.unusual(random, open);
                candidates.add(candidate(new BuiltCase(NAME, game)));
                moves += game.moves().size() + 10;
            }
            candidates.forEach(candidate -> candidate.adds().update());
            candidates.sort(
                    Comparator.comparingLong(candidate -> -candidate.adds().worth()));
            if (candidates.get(0).adds().worth() == 0) {
                break;
            }
            take(candidates.remove(0));
            candidates
                    .subList(Math.min(RUNNERS_UP, candidates.size()), candidates.size())
                    .clear();
        }
        MistakeCoverage mistakes = new MistakeCoverage(format);
        chosen.forEach(built -> mistakes.add(built.game()));
        mistakes.casesForTheRest(open).forEach(game -> chosen.add(new BuiltCase(NAME, game)));
        return List.copyOf(chosen);
    }

    private Candidate candidate(BuiltCase built) {
        return new Candidate(built, covered.gainFrom(built.game()));
    }

    private void take(Candidate candidate) {
        chosen.add(candidate.built());
        candidate.adds().cover();
    }
}
