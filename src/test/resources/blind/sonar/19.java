import java.util.Scanner;

class Main {
    static boolean[][] sea = new boolean[10][10];

    static double closest(int r, int c) {
        double best = 1000;
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                if (sea[i][j])
                    best = Math.min(best, Math.max(Math.abs(r - i), c - j));
        return best;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int n = 0; n < 10; n++) {
            String s = sc.next();
            int len = sc.nextInt();
            char d = sc.next().charAt(0);
            int r = s.charAt(0) - 'a', c = Integer.parseInt(s.substring(1)) - 1;
            for (int k = 0; k < len; k++) {
                if (d == 'h') sea[r][c + k] = true;
                else sea[r + k][c] = true;
            }
        }
        System.out.println("  12345678910");
        for (int i = 0; i < 10; i++) {
            System.out.print((char) ('a' + i) + " ");
            for (boolean b : sea[i]) System.out.print(b ? "X" : ".");
            System.out.println();
        }
        System.out.println();
        while (sc.hasNext()) {
            String s = sc.next();
            int r = s.charAt(0) - 'a', c = Integer.parseInt(s.substring(1)) - 1;
            if (sea[r][c]) System.out.println(s + " touched!");
            else System.out.println(s + " water! closest ship at distance " + closest(r, c));
        }
    }
}
