import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class Sea {
    final Map<String, Integer> owners = new HashMap<>();
    final Set<String> hits = new HashSet<>();

    void place(int ship, int length, String start, boolean down) {
        int column = Integer.parseInt(start.substring(1));
        for (int i = 0; i < length; i++) {
            owners.put((char) (start.charAt(0) + (down ? i : 0)) + "" + (column + (down ? 0 : i)), ship);
        }
    }
}
