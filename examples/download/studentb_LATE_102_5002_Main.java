import java.util.Scanner;

/** Wrong: a miss lacks its full stop. */
public class Main {
    public static void main(String[] args) {
        String[] names = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
        int[] intact = {5, 4, 3, 3, 2};
        Sea sea = new Sea();
        Scanner in = new Scanner(System.in);
        for (int ship = 0; ship < 5; ship++) {
            System.out.println("Location and orientation of your " + names[ship] + ":");
            sea.place(ship, intact[ship], in.next(), in.next().equals("vertical"));
        }
        int left = 17;
        while (left > 0 && in.hasNext()) {
            String shot = in.next();
            Integer ship = sea.owners.get(shot);
            if (ship == null) {
                System.out.println("Miss");
                continue;
            }
            if (sea.hits.add(shot)) {
                intact[ship]--;
                left--;
            }
            System.out.println((intact[ship] == 0 ? "You have sunk my " : "Hit, ") + names[ship] + ".");
        }
        if (left == 0) {
            System.out.println("The entire fleet has been sunk.");
        }
    }
}
