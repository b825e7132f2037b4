package battleship.bench.mutation;

import java.util.StringTokenizer;
import java.util.function.UnaryOperator;

/** Solves duel with a grid for each player, which is searched for intact cells after every hit. */
final class DuelOnGrids implements UnaryOperator<String> {
    private static final int WATER = 0;
    private static final int SHIP = 1;
    private static final int WRECK = 2;

    private int n;

    @Override
    public String apply(String input) {
        StringTokenizer in = new StringTokenizer(input);
        StringBuilder out = new StringBuilder();
        n = Integer.parseInt(in.nextToken());
        int commands = Integer.parseInt(in.nextToken());
        int[][] first = new int[n][n];
        int[][] second = new int[n][n];
        for (int i = 0; i < commands; i++) {
            String command = in.nextToken();
            int player = Integer.parseInt(in.nextToken());
            if (command.equals("place")) {
                int length = Integer.parseInt(in.nextToken());
                int row = Integer.parseInt(in.nextToken());
                int column = Integer.parseInt(in.nextToken());
                boolean horizontal = in.nextToken().charAt(0) == 'H';
                int[][] own = player == 1 ? first : second;
                out.append(horizontal ? placeAcross(own, length, row, column) : placeDown(own, length, row, column));
            } else {
                int row = Integer.parseInt(in.nextToken());
                int column = Integer.parseInt(in.nextToken());
                out.append(attack(player == 1 ? second : first, player, row, column));
            }
        }
        return out.toString();
    }

    private String placeAcross(int[][] grid, int length, int row, int column) {
        if (row < 0 || row >= n || column < 0 || column + length > n) {
            return "False\n";
        }
        for (int i = 0; i < length; i++) {
            if (grid[row][column + i] != WATER) {
                return "False\n";
            }
        }
        for (int i = 0; i < length; i++) {
            grid[row][column + i] = SHIP;
        }
        return "True\n";
    }

    private String placeDown(int[][] grid, int length, int row, int column) {
        if (column < 0 || column >= n || row < 0 || row + length > n) {
            return "False\n";
        }
        for (int r = row; r < row + length; r++) {
            if (grid[r][column] != WATER) {
                return "False\n";
            }
        }
        for (int r = row; r < row + length; r++) {
            grid[r][column] = SHIP;
        }
        return "True\n";
    }

    private String attack(int[][] grid, int player, int row, int column) {
        if (grid[row][column] != SHIP) {
            return "Miss\n";
        }
        grid[row][column] = WRECK;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] == SHIP) {
                    return "Hit\n";
                }
            }
        }
        return "Player " + player + " wins!\n";
    }
}
