import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int q = scan.nextInt();
        int[][][] boards = new int[2][n][n];
        int[] alive = new int[2];
        for (int i = 0; i < q; i++) {
            String command = scan.next();
            int player = scan.nextInt() - 1;
            if (command.equals("place")) {
                int length = scan.nextInt(), row = scan.nextInt(), col = scan.nextInt();
                String direction = scan.next();
                int down = 1, across = 0;
                if (direction == "H") {
                    down = 0;
                    across = 1;
                }
                boolean valid = true;
                for (int k = 0; k < length; k++) {
                    int r = row + k * down, c = col + k * across;
                    if (r < 0 || c < 0 || r >= n || c >= n || boards[player][r][c] != 0) valid = false;
                }
                if (valid) {
                    for (int k = 0; k < length; k++) boards[player][row + k * down][col + k * across] = 1;
                    alive[player] += length;
                }
                System.out.println(valid ? "True" : "False");
            } else {
                int row = scan.nextInt(), col = scan.nextInt();
                if (boards[1 - player][row][col] == 1) {
                    boards[1 - player][row][col] = -1;
                    alive[1 - player]--;
                    if (alive[1 - player] == 0) System.out.println("Player " + player + 1 + " wins!");
                    else System.out.println("Hit");
                } else {
                    System.out.println("Miss");
                }
            }
        }
    }
}
