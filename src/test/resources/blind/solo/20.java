import java.io.*;
import java.util.*;

class Battleship {
    static class Boat {
        String type;
        ArrayList<String> cells = new ArrayList<>();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        List<Boat> boats = new ArrayList<>();
        for (String entry : "5carrier,4battleship,3destroyer,3submarine,2patrol boat".split(",")) {
            Boat b = new Boat();
            b.type = entry.substring(1);
            System.out.printf("Location and orientation of your %s:%n", b.type);
            String[] t = br.readLine().split(" ");
            char r = t[0].charAt(0);
            int c = Integer.valueOf(t[0].substring(1));
            while (b.cells.size() < entry.charAt(0) - '0') {
                b.cells.add("" + r + c);
                if (t[1].startsWith("v")) r++;
                else c++;
            }
            boats.add(b);
        }
        while (!boats.isEmpty()) {
            String shot = br.readLine().trim();
            boolean hit = false;
            for (Boat b : boats) {
                if (b.cells.remove(shot)) {
                    hit = true;
                    if (b.cells.isEmpty()) {
                        System.out.printf("You have sunk my %s.%n", b.type);
                        boats.remove(b);
                    } else System.out.printf("Hit, %s.%n", b.type);
                }
            }
            if (!hit) System.out.println("Missed.");
        }
        System.out.println("The entire fleet has been sunk.");
    }
}
