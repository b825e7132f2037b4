import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String[] ships = {"", "carrier", "battleship", "destroyer", "submarine", "patrol boat"};
        int[] health = {0, 5, 4, 3, 3, 2};
        int[][] grid = new int[10][10];
        for (int s = 1; s < ships.length; s++) {
            String location = keyboard.next();
            String orientation = keyboard.next();
            System.out.println("Location and orientation of your " + s + ":");
            int row = location.charAt(0) - 'A';
            int col = Integer.parseInt(location.substring(1)) - 1;
            for (int i = 0; i < health[s]; i++) {
                if (orientation.equals("horizontal")) {
                    grid[row][col + i] = s;
                } else {
                    grid[row + i][col] = s;
                }
            }
        }
        while (keyboard.hasNext()) {
            String shot = keyboard.next();
            int s = grid[shot.charAt(0) - 'A'][Integer.parseInt(shot.substring(1)) - 1];
            if (s == 0) {
                System.out.println("Miss.");
            } else if (health[s]-- == 0) {
                System.out.println("You have sunk my " + ships[s] + ".");
            } else {
                System.out.println("Hit, " + ships[s] + ".");
            }
            if (health[1] + health[2] + health[3] + health[4] + health[5] == 0) {
                System.out.println("The entire fleet has been sunk.");
                break;
            }
        }
    }
}
