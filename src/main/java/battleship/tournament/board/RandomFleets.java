package battleship.tournament.board;

import battleship.game.rules.Ship;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Draws fleets so that every legal one is equally likely. Each ship takes any of its positions, and if it is in another's way the
 * whole fleet starts again. To redraw that ship alone would favour fleets that leave the later ships little choice.
 */
public record RandomFleets(Positions positions) {
    private static final int TEST_DRAWS = 20;
    private static final int TEST_ATTEMPTS = 2_000_000;

    /** Whether about one attempt in 100,000 succeeds, or more. It is the same for every seed. */
    public boolean isFeasible() {
        Random random = new Random(1);
        PartialFleet placed = new PartialFleet(positions);
        int[] chosen = new int[positions.rules().lengths().size()];
        int drawn = 0;
        for (int attempt = 0; attempt < TEST_ATTEMPTS && drawn < TEST_DRAWS; attempt++) {
            drawn += attempt(random, placed, chosen) ? 1 : 0;
        }
        return drawn == TEST_DRAWS;
    }

    public List<Ship> draw(Random random) {
        PartialFleet placed = new PartialFleet(positions);
        int[] chosen = new int[positions.rules().lengths().size()];
        while (!attempt(random, placed, chosen)) {
            // The whole fleet starts again.
        }
        return IntStream.of(chosen).mapToObj(positions::ship).toList();
    }

    /** It leaves nothing {@code placed}. */
    private boolean attempt(Random random, PartialFleet placed, int[] chosen) {
        int count = 0;
        for (int length : positions.rules().lengths()) {
            int[] all = positions.ofLength(length);
            chosen[count] = all[random.nextInt(all.length)];
            if (!placed.hasRoomFor(chosen[count])) {
                break;
            }
            placed.add(chosen[count++]);
        }
        for (int ship = 0; ship < count; ship++) {
            placed.remove(chosen[ship]);
        }
        return count == chosen.length;
    }
}
