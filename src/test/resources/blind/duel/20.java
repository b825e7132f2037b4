import java.io.BufferedReader;
import java.io.InputStreamReader;

class Fleet {
    boolean[][] deck;
    int pieces;

    Fleet(int n) {
        deck = new boolean[n][n];
    }

    String place(int len, int r, int c, boolean flat) {
        if ((flat ? c : r) + len > deck.length) return "False";
        for (int i = 0; i < len; i++)
            if (flat ? deck[r][c + i] : deck[r + i][c]) return "False";
        for (int i = 0; i < len; i++)
            deck[flat ? r : r + i][flat ? c + i : c] = true;
        pieces += len;
        return "True";
    }

    String takeShot(String from, int r, int c) {
        if (!deck[r][c]) return "Miss";
        deck[r][c] = false;
        pieces--;
        return pieces == 0 ? "Player " + from + " wins!" : "Hit";
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine());
        int count = Integer.parseInt(reader.readLine());
        Fleet red = new Fleet(n), blue = new Fleet(n);
        while (count-- > 0) {
            String[] w = reader.readLine().split("\\s+");
            boolean isRed = w[1].equals("1");
            int a = Integer.parseInt(w[2]), b = Integer.parseInt(w[3]);
            switch (w[0]) {
                case "place" -> System.out.println((isRed ? red : blue).place(a, b, Integer.parseInt(w[4]), w[5].equals("H")));
                case "attack" -> System.out.println((isRed ? blue : red).takeShot(w[1], a, b));
            }
        }
        System.out.println("Game over");
    }
}
