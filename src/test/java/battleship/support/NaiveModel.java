package battleship.support;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The three formats as a student would write them, for clean input. It shares no code with the product. */
public final class NaiveModel {

    private static final String[] NAMES = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
    private static final int[] LENGTHS = {5, 4, 3, 3, 2};

    private NaiveModel() {}

    public static String answer(String clean) {
        String[] fields = clean.strip().split("\\s+", -1);
        List<String> lines;
        if (Character.isDigit(fields[0].charAt(0))) {
            lines = duel(fields);
        } else {
            lines = Character.isDigit(fields[1].charAt(0)) ? sonar(fields) : solo(fields);
        }
        return lines.stream()
                .map(line -> line + "\n")
                .reduce(new StringBuilder(), StringBuilder::append, (a, b) -> a)
                .toString();
    }

    static Set<List<Integer>> ship(int row, int column, int length, boolean horizontal) {
        Set<List<Integer>> cells = new HashSet<>();
        for (int i = 0; i < length; i++) {
            cells.add(horizontal ? List.of(row, column + i) : List.of(row + i, column));
        }
        return cells;
    }

    static List<Integer> cell(String name) {
        return List.of(name.toLowerCase(Locale.ROOT).charAt(0) - 'a', Integer.parseInt(name.substring(1)) - 1);
    }

    static Set<List<Integer>> ship(String bow, int length, String way) {
        return ship(cell(bow).get(0), cell(bow).get(1), length, way.startsWith("h"));
    }

    private static List<String> solo(String[] fields) {
        List<String> out = new ArrayList<>();
        List<Set<List<Integer>>> ships = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            out.add("Location and orientation of your " + NAMES[i] + ":");
            ships.add(ship(fields[2 * i], LENGTHS[i], fields[2 * i + 1]));
        }
        Set<List<Integer>> shots = new HashSet<>();
        for (int f = 10; f < fields.length; f++) {
            shots.add(cell(fields[f]));
            String answer = "Miss.";
            for (int i = 0; i < 5; i++) {
                if (ships.get(i).contains(cell(fields[f]))) {
                    answer = (shots.containsAll(ships.get(i)) ? "You have sunk my " : "Hit, ") + NAMES[i] + ".";
                }
            }
            out.add(answer);
            if (ships.stream().allMatch(shots::containsAll)) {
                out.add("The entire fleet has been sunk.");
                break;
            }
        }
        return out;
    }

    private static List<String> sonar(String[] fields) {
        Set<List<Integer>> taken = new HashSet<>();
        for (int f = 0; f < 30; f += 3) {
            taken.addAll(ship(fields[f], Integer.parseInt(fields[f + 1]), fields[f + 2]));
        }
        List<String> out = new ArrayList<>(List.of("  12345678910"));
        for (int row = 0; row < 10; row++) {
            StringBuilder line = new StringBuilder("abcdefghij".charAt(row) + " ");
            for (int column = 0; column < 10; column++) {
                line.append(taken.contains(List.of(row, column)) ? 'X' : '.');
            }
            out.add(line.toString());
        }
        out.add("");
        for (int f = 30; f < fields.length; f++) {
            List<Integer> shot = cell(fields[f]);
            int distance = taken.stream()
                    .mapToInt(c -> Math.max(Math.abs(c.get(0) - shot.get(0)), Math.abs(c.get(1) - shot.get(1))))
                    .min()
                    .orElseThrow();
            out.add(fields[f] + (distance == 0 ? " touched!" : " water! closest ship at distance " + distance));
        }
        return out;
    }

    private static List<String> duel(String[] fields) {
        int n = Integer.parseInt(fields[0]);
        int[][][] seas = new int[3][n][n];
        int[] intact = new int[3];
        List<String> out = new ArrayList<>();
        for (int f = 2; f < fields.length; f += fields[f].equals("place") ? 6 : 4) {
            int player = Integer.parseInt(fields[f + 1]);
            int a = Integer.parseInt(fields[f + 2]);
            int b = Integer.parseInt(fields[f + 3]);
            if (fields[f].equals("place")) {
                var cells = ship(b, Integer.parseInt(fields[f + 4]), a, fields[f + 5].equals("H"));
                boolean fits = a > 0
                        && cells.stream()
                                .allMatch(c -> within(n, c.get(0), c.get(1)) && seas[player][c.get(0)][c.get(1)] == 0);
                if (fits) {
                    cells.forEach(c -> seas[player][c.get(0)][c.get(1)] = 1);
                    intact[player] += a;
                }
                out.add(fits ? "True" : "False");
            } else if (within(n, a, b) && seas[3 - player][a][b] == 1) {
                seas[3 - player][a][b] = 2;
                out.add(--intact[3 - player] == 0 ? "Player " + player + " wins!" : "Hit");
            } else {
                out.add("Miss");
            }
        }
        return out;
    }

    private static boolean within(int n, int row, int column) {
        return row >= 0 && row < n && column >= 0 && column < n;
    }
}
