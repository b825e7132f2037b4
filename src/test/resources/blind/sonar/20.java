import java.util.*;

class Radar {
    private final List<int[]> cells = new ArrayList<>();

    void addShip(String[] f) {
        int row = f[0].charAt(0) - 96;
        int col = Integer.parseInt(f[0].substring(1));
        int last = Integer.parseInt(f[1]) - 1;
        if (f[2].equals("h")) {
            for (int c = col; c <= col + last; c++) cells.add(new int[] {row, c});
        } else {
            for (int r = row; r < row + last; r++) cells.add(new int[] {r, col});
        }
    }

    int range(int row, int col) {
        return cells.stream().mapToInt(p -> Math.max(Math.abs(p[0] - row), Math.abs(p[1] - col))).min().getAsInt();
    }

    public String toString() {
        StringBuilder sb = new StringBuilder("  12345678910\n");
        for (int r = 1; r <= 10; r++) {
            sb.append((char) (96 + r)).append(' ');
            for (int c = 1; c <= 10; c++) sb.append(range(r, c) == 0 ? 'X' : '.');
            sb.append('\n');
        }
        return sb.toString();
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Radar radar = new Radar();
        for (int i = 0; i < 10; i++) radar.addShip(input.nextLine().split(" "));
        System.out.println(radar);
        while (input.hasNext()) {
            String shot = input.next();
            int row = shot.charAt(0) - 96;
            int col = Integer.parseInt(shot.substring(1));
            int d = radar.range(row, col);
            if (d == 0) {
                System.out.println(shot + " touched!");
            } else {
                System.out.println("row=" + row + " col=" + col);
                System.out.println(shot + " water! closest ship at distance " + d);
            }
        }
    }
}
