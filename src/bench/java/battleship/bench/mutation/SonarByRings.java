package battleship.bench.mutation;

import java.util.StringTokenizer;
import java.util.function.UnaryOperator;

/** Solves sonar with a character grid, searching the four sides of ever larger rings around a miss. */
final class SonarByRings implements UnaryOperator<String> {
    private final char[][] grid = new char[10][10];

    @Override
    public String apply(String input) {
        StringTokenizer in = new StringTokenizer(input);
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 10; column++) {
                grid[row][column] = '.';
            }
        }
        for (int ship = 0; ship < 10; ship++) {
            String cell = in.nextToken();
            int row = cell.charAt(0) - 'a';
            int column = Integer.parseInt(cell.substring(1)) - 1;
            int length = Integer.parseInt(in.nextToken());
            boolean horizontal = in.nextToken().charAt(0) == 'h';
            for (int i = 0; i < length; i++) {
                if (horizontal) {
                    grid[row][column + i] = 'X';
                } else {
                    grid[row + i][column] = 'X';
                }
            }
        }
        StringBuilder out = new StringBuilder("  12345678910\n");
        for (int row = 0; row < 10; row++) {
            out.append((char) ('a' + row)).append(" ").append(grid[row]).append("\n");
        }
        out.append("\n");
        while (in.hasMoreTokens()) {
            String cell = in.nextToken();
            int row = cell.charAt(0) - 'a';
            int column = Integer.parseInt(cell.substring(1)) - 1;
            if (grid[row][column] == 'X') {
                out.append(cell + " touched!\n");
            } else {
                out.append(cell + " water! closest ship at distance " + distance(row, column) + "\n");
            }
        }
        return out.toString();
    }

    private int distance(int row, int column) {
        for (int d = 1; d < 10; d++) {
            for (int c = Math.max(0, column - d); c <= Math.min(9, column + d); c++) {
                if (row - d >= 0 && grid[row - d][c] == 'X') {
                    return d;
                }
                if (row + d < 10 && grid[row + d][c] == 'X') {
                    return d;
                }
            }
            for (int r = row - d + 1; r <= row + d - 1; r++) {
                if (isShip(r, column - d) || isShip(r, column + d)) {
                    return d;
                }
            }
        }
        return -1;
    }

    private boolean isShip(int row, int column) {
        return row >= 0 && row < 10 && column >= 0 && column < 10 && grid[row][column] == 'X';
    }
}
