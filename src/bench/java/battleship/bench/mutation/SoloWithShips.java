package battleship.bench.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.UnaryOperator;

/** Solves solo with a list of ships, each a rectangle that remembers where it was hit. */
final class SoloWithShips implements UnaryOperator<String> {
    private final List<Boat> fleet = new ArrayList<>();
    private final StringBuilder out = new StringBuilder();

    private static final class Boat {
        final String name;
        final int top;
        final int left;
        final int bottom;
        final int right;
        final boolean[] hit;

        Boat(String name, int length, int top, int left, boolean vertical) {
            this.name = name;
            this.top = top;
            this.left = left;
            bottom = vertical ? top + length - 1 : top;
            right = vertical ? left : left + length - 1;
            hit = new boolean[length];
        }

        boolean covers(int row, int column) {
            return row >= top && row <= bottom && column >= left && column <= right;
        }

        boolean sunk() {
            for (int i = 0; i < hit.length; i++) {
                if (!hit[i]) {
                    return false;
                }
            }
            return true;
        }
    }

    @Override
    public String apply(String input) {
        StringTokenizer in = new StringTokenizer(input);
        place(in, "carrier", 5);
        place(in, "battleship", 4);
        place(in, "destroyer", 3);
        place(in, "submarine", 3);
        place(in, "patrol boat", 2);
        for (int shots = 0; shots < 100 && in.hasMoreTokens(); shots++) {
            String cell = in.nextToken();
            out.append(shoot(rowOf(cell), columnOf(cell)));
            if (allSunk()) {
                out.append("The entire fleet has been sunk.\n");
                break;
            }
        }
        return out.toString();
    }

    private void place(StringTokenizer in, String name, int length) {
        out.append("Location and orientation of your " + name + ":\n");
        String cell = in.nextToken();
        boolean vertical = in.nextToken().equals("vertical");
        fleet.add(new Boat(name, length, rowOf(cell), columnOf(cell), vertical));
    }

    private String shoot(int row, int column) {
        if (row < 1 || row > 10 || column < 1 || column > 10) {
            return "Off the board.\n";
        }
        for (int i = 0; i < fleet.size(); i++) {
            Boat boat = fleet.get(i);
            if (boat.covers(row, column)) {
                boat.hit[Math.max(row - boat.top, column - boat.left)] = true;
                return (boat.sunk() ? "You have sunk my " : "Hit, ") + boat.name + ".\n";
            }
        }
        return "Miss.\n";
    }

    private boolean allSunk() {
        for (int i = 0; i < fleet.size(); i++) {
            if (!fleet.get(i).sunk()) {
                return false;
            }
        }
        return true;
    }

    private static int rowOf(String cell) {
        return cell.charAt(0) - 'A' + 1;
    }

    private static int columnOf(String cell) {
        return cell.length() > 2 ? 10 : cell.charAt(1) - '0';
    }
}
