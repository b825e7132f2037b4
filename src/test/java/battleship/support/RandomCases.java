package battleship.support;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;

/** Clean cases that reach the open situations too: repeats, unfinished games, refused ships, shots off the board. */
public final class RandomCases {

    private RandomCases() {}

    public static String any(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> solo(random);
            case 1 -> sonar(random);
            default -> duel(random);
        };
    }

    public static String solo(Random random) {
        return solo(random, random.nextInt(700));
    }

    public static String solo(Random random, int shots) {
        StringBuilder text = new StringBuilder();
        Set<List<Integer>> taken = new HashSet<>();
        for (int length : new int[] {5, 4, 3, 3, 2}) {
            boolean horizontal = random.nextBoolean();
            text.append(freeBow(random, taken, length, horizontal).toUpperCase(Locale.ROOT))
                    .append(horizontal ? " horizontal\n" : " vertical\n");
        }
        return text + shots(random, shots).toUpperCase(Locale.ROOT);
    }

    public static String sonar(Random random) {
        return sonar(random, random.nextInt(120));
    }

    public static String sonar(Random random, int shots) {
        StringBuilder text = new StringBuilder();
        Set<List<Integer>> taken = new HashSet<>();
        for (int ship = 0; ship < 10; ship++) {
            int length = 2 + random.nextInt(ship < 3 ? 4 : 2);
            boolean horizontal = random.nextBoolean();
            text.append(freeBow(random, taken, length, horizontal) + " " + length + (horizontal ? " h\n" : " v\n"));
        }
        return text + "\n" + shots(random, shots);
    }

    public static String duel(Random random) {
        return duel(
                random, random.nextBoolean() ? 1 + random.nextInt(5) : 60 + random.nextInt(140), random.nextInt(200));
    }

    public static String duel(Random random, int n, int commands) {
        StringBuilder text = new StringBuilder(n + "\n" + commands + "\n");
        for (int i = 0; i < commands; i++) {
            int player = 1 + random.nextInt(2);
            String cell = (random.nextInt(n + 2) - 1) + " " + (random.nextInt(n + 2) - 1);
            text.append(
                    random.nextInt(3) == 0
                            ? "place " + player + " " + (random.nextInt(n + 3) - 1) + " " + cell
                                    + (random.nextBoolean() ? " H\n" : " V\n")
                            : "attack " + player + " " + cell + "\n");
        }
        return text.toString();
    }

    private static String shots(Random random, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(name(random.nextInt(10), random.nextInt(10))).append('\n');
        }
        return text.toString();
    }

    private static String freeBow(Random random, Set<List<Integer>> taken, int length, boolean horizontal) {
        while (true) {
            int row = random.nextInt(horizontal ? 10 : 11 - length);
            int column = random.nextInt(horizontal ? 11 - length : 10);
            var cells = NaiveModel.ship(row, column, length, horizontal);
            if (Collections.disjoint(taken, cells)) {
                taken.addAll(cells);
                return name(row, column);
            }
        }
    }

    private static String name(int row, int column) {
        return "" + (char) ('a' + row) + (column + 1);
    }
}
