package battleship.bench.mutation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.UnaryOperator;

/** Solves duel with one list of rectangles, the set of cells hit and a count of intact cells for each player. */
final class DuelWithShips implements UnaryOperator<String> {
    private final List<Hull> hulls = new ArrayList<>();
    private final Set<Integer> hits = new HashSet<>();
    private final int[] intact = new int[2];
    private int n;

    private record Hull(int owner, int top, int left, int bottom, int right) {
        boolean overlaps(Hull other) {
            return owner == other.owner
                    && Math.max(top, other.top) <= Math.min(bottom, other.bottom)
                    && Math.max(left, other.left) <= Math.min(right, other.right);
        }

        boolean covers(int row, int column) {
            return top <= row && row <= bottom && left <= column && column <= right;
        }
    }

    @Override
    public String apply(String input) {
        StringTokenizer in = new StringTokenizer(input);
        StringBuilder out = new StringBuilder();
        n = number(in);
        for (int left = number(in); left > 0; left--) {
            if (in.nextToken().equals("attack")) {
                out.append(attack(number(in), number(in), number(in)));
            } else {
                boolean placed = place(number(in), number(in), number(in), number(in), in.nextToken());
                out.append(placed ? "True\n" : "False\n");
            }
        }
        return out.toString();
    }

    private boolean place(int player, int length, int row, int column, String direction) {
        int down = direction.equals("V") ? 1 : 0;
        int across = 1 - down;
        Hull hull = new Hull(player, row, column, row + down * (length - 1), column + across * (length - 1));
        if (length < 1 || !inside(row, column) || !inside(hull.bottom, hull.right)) {
            return false;
        }
        for (int i = 0; i < hulls.size(); i++) {
            if (hulls.get(i).overlaps(hull)) {
                return false;
            }
        }
        hulls.add(hull);
        intact[player - 1] += length;
        return true;
    }

    private String attack(int player, int row, int column) {
        int opponent = 3 - player;
        for (int i = 0; i < hulls.size(); i++) {
            Hull hull = hulls.get(i);
            if (hull.owner == opponent && hull.covers(row, column) && hits.add((opponent * n + row) * n + column)) {
                intact[opponent - 1]--;
                return intact[opponent - 1] == 0 ? "Player " + player + " wins!\n" : "Hit\n";
            }
        }
        return "Miss\n";
    }

    private boolean inside(int row, int column) {
        return row >= 0 && row <= n - 1 && column >= 0 && column <= n - 1;
    }

    private static int number(StringTokenizer in) {
        return Integer.parseInt(in.nextToken());
    }
}
