package battleship.bench.mutation;

import java.util.StringTokenizer;
import java.util.function.UnaryOperator;

/** Solves solo with a grid of ship numbers and a count of intact cells for each ship. */
final class SoloOnGrid implements UnaryOperator<String> {
    private final String[] names = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
    private final int[] lengths = {5, 4, 3, 3, 2};

    @Override
    public String apply(String input) {
        StringTokenizer in = new StringTokenizer(input);
        StringBuilder out = new StringBuilder();
        char[][] grid = new char[10][10];
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 10; column++) {
                grid[row][column] = '.';
            }
        }
        int[] intact = new int[5];
        for (int ship = 0; ship < 5; ship++) {
            out.append("Location and orientation of your " + names[ship] + ":\n");
            String cell = in.nextToken();
            int row = cell.charAt(0) - 'A';
            int column = Integer.parseInt(cell.substring(1)) - 1;
            boolean horizontal = in.nextToken().charAt(0) == 'h';
            for (int i = 0; i < lengths[ship]; i++) {
                if (horizontal) {
                    grid[row][column + i] = (char) ('0' + ship);
                } else {
                    grid[row + i][column] = (char) ('0' + ship);
                }
            }
            intact[ship] = lengths[ship];
        }
        int afloat = 5;
        while (afloat > 0 && in.hasMoreTokens()) {
            String cell = in.nextToken();
            int row = cell.charAt(0) - 'A';
            int column = Integer.parseInt(cell.substring(1)) - 1;
            if (grid[row][column] == '.') {
                out.append("Miss.\n");
                continue;
            }
            int ship = grid[row][column] - '0';
            intact[ship]--;
            if (intact[ship] > 0) {
                out.append("Hit, " + names[ship] + ".\n");
            } else {
                out.append("You have sunk my " + names[ship] + ".\n");
                afloat--;
            }
        }
        if (afloat == 0) {
            out.append("The entire fleet has been sunk.\n");
        }
        return out.toString();
    }
}
