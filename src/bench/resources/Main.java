import java.util.Scanner;

/** A correct solution to the solo exercise, as a student might write it. */
public class Main {
    public static void main(String[] args) {
        String[] names = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
        int[] intact = {5, 4, 3, 3, 2};
        int[][] owner = new int[10][10];
        boolean[][] shot = new boolean[10][10];
        Scanner in = new Scanner(System.in);
        for (int ship = 0; ship < 5; ship++) {
            System.out.println("Location and orientation of your " + names[ship] + ":");
            String start = in.next();
            int down = in.next().equals("vertical") ? 1 : 0;
            for (int i = 0; i < intact[ship]; i++) {
                owner[row(start) + i * down][column(start) + i * (1 - down)] = ship + 1;
            }
        }
        int afloat = 5;
        while (afloat > 0 && in.hasNext()) {
            String cell = in.next();
            int ship = owner[row(cell)][column(cell)] - 1;
            if (ship >= 0 && !shot[row(cell)][column(cell)] && --intact[ship] == 0) {
                afloat--;
            }
            shot[row(cell)][column(cell)] = true;
            System.out.println(ship < 0 ? "Miss." : (intact[ship] == 0 ? "You have sunk my " : "Hit, ") + names[ship] + ".");
        }
        if (afloat == 0) {
            System.out.println("The entire fleet has been sunk.");
        }
    }

    static int row(String cell) {
        return cell.charAt(0) - 'A';
    }

    static int column(String cell) {
        return Integer.parseInt(cell.substring(1)) - 1;
    }
}
