package battleship.bench.mutation;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;
import java.util.function.UnaryOperator;

/** Solves sonar with a table of distances, filled breadth first from the ships. Cells count from 1. */
final class SonarByTable implements UnaryOperator<String> {
    private final int[] rowSteps = {-1, -1, -1, 0, 0, 1, 1, 1};
    private final int[] columnSteps = {-1, 0, 1, -1, 1, -1, 0, 1};
    private final int[][] distance = new int[11][11];
    private final Queue<Integer> queue = new ArrayDeque<>();

    @Override
    public String apply(String input) {
        StringTokenizer in = new StringTokenizer(input);
        for (int row = 1; row <= 10; row++) {
            for (int column = 1; column <= 10; column++) {
                distance[row][column] = -1;
            }
        }
        for (int ship = 1; ship <= 10; ship++) {
            place(in.nextToken(), Integer.parseInt(in.nextToken()), in.nextToken());
        }
        spread();
        StringBuilder out = new StringBuilder("  ");
        for (int column = 1; column <= 10; column++) {
            out.append(column);
        }
        for (char letter = 'a'; letter <= 'j'; letter++) {
            out.append("\n").append(letter).append(" ");
            for (int column = 1; column <= 10; column++) {
                out.append(distance[letter - 'a' + 1][column] == 0 ? 'X' : '.');
            }
        }
        out.append("\n\n");
        while (in.hasMoreTokens()) {
            String cell = in.nextToken();
            int d = distance[rowOf(cell)][columnOf(cell)];
            out.append(cell).append(d > 0 ? " water! closest ship at distance " + d + "\n" : " touched!\n");
        }
        return out.toString();
    }

    private void place(String cell, int length, String direction) {
        int row = rowOf(cell);
        int column = columnOf(cell);
        for (int left = length; left > 0; left--) {
            distance[row][column] = 0;
            queue.add(row * 11 + column);
            if (direction.equals("v")) {
                row++;
            } else {
                column++;
            }
        }
    }

    private void spread() {
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            int row = cell / 11;
            int column = cell % 11;
            for (int k = 0; k < 8; k++) {
                int r = row + rowSteps[k];
                int c = column + columnSteps[k];
                if (r >= 1 && r <= 10 && c >= 1 && c <= 10 && distance[r][c] < 0) {
                    distance[r][c] = distance[row][column] + 1;
                    queue.add(r * 11 + c);
                }
            }
        }
    }

    private static int rowOf(String cell) {
        return cell.charAt(0) - 'a' + 1;
    }

    private static int columnOf(String cell) {
        int column = 0;
        for (int i = 1; i < cell.length(); i++) {
            column = column * 10 + cell.charAt(i) - '0';
        }
        return column;
    }
}
