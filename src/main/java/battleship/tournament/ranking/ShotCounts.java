package battleship.tournament.ranking;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The shots that one bot took in each game of the ranking. It takes the games in their order. */
public final class ShotCounts {
    private final short[] byGame;
    private final int[] gamesByShots;
    private final Sample all = new Sample();

    public ShotCounts(int games, int mostShots) {
        this.byGame = new short[games];
        this.gamesByShots = new int[mostShots + 1];
    }

    public void add(int shots) {
        byGame[all.count()] = (short) shots;
        gamesByShots[shots]++;
        all.add(shots);
    }

    public double mean() {
        return all.mean();
    }

    public OptionalDouble margin() {
        return all.margin();
    }

    public double median() {
        return (inOrder((all.count() - 1) / 2) + inOrder(all.count() / 2)) / 2.0;
    }

    /** How many games took each number of shots, from 0. */
    public List<Integer> distribution() {
        return IntStream.of(gamesByShots).boxed().toList();
    }

    /** Both shot at the same fleets, so the differences game by game leave out how hard each fleet was. */
    boolean canBeToldFrom(ShotCounts other) {
        Sample differences = new Sample();
        for (int game = 0; game < byGame.length; game++) {
            differences.add(byGame[game] - other.byGame[game]);
        }
        return differences.differsFromZero();
    }

    private int inOrder(int index) {
        int shots = 0;
        for (int seen = gamesByShots[0]; seen <= index; seen += gamesByShots[shots]) {
            shots++;
        }
        return shots;
    }
}
