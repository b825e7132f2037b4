package battleship.game.format;

import java.util.List;
import java.util.stream.IntStream;

/** A ship of an exercise's fleet. Its name is empty if the exercise names none. */
public record ShipType(String name, int length) {
    public static List<ShipType> unnamed(int... lengths) {
        return IntStream.of(lengths)
                .mapToObj(length -> new ShipType("", length))
                .toList();
    }
}
