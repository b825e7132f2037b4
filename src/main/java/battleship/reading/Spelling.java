package battleship.reading;

import java.util.List;
import java.util.Set;

/** Which misspellings still leave a word plain. The shorter it is, the fewer do: "bit" is no hit. */
final class Spelling {
    private static final int SHORTEST = 3;
    static final int LONG = 7;

    private static final Set<List<String>> IRREGULAR = Set.of(List.of("wins", "won"), List.of("win", "won"));

    private Spelling() {}

    static boolean isSlipFor(String wanted, String word) {
        if (wanted.length() < SHORTEST
                || word.charAt(0) != wanted.charAt(0)
                || Math.abs(word.length() - wanted.length()) > 2) {
            return false;
        }
        if (IRREGULAR.contains(List.of(wanted, word))) {
            return true;
        }
        if (wanted.length() == SHORTEST) {
            return word.length() == SHORTEST + 1 && word.startsWith(wanted);
        }
        return word.equals(wanted + "ed") || edits(wanted, word) <= (wanted.length() < LONG ? 1 : 2);
    }

    /** The fewest letters to add, drop, change or swap with their neighbour. */
    private static int edits(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int changed = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(changed, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
