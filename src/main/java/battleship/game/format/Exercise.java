package battleship.game.format;

import battleship.game.rules.Metric;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What a teacher may change of a format. Each judge's own exercise is one value of it.
 *
 * @param basedOn the name of the format, which sets the input's syntax and the game's flow
 * @param size the side of the board; where each case sets its own, that of a load test's
 * @param fleet in the order it is placed; where each case has its own, that of a load test
 * @param shipsMayTouch if not, not even at a corner
 * @param wording each template, or symbol of the drawing, by its key in {@code exercise.yaml}
 */
public record Exercise(
        String basedOn,
        int size,
        List<ShipType> fleet,
        boolean shipsMayTouch,
        Metric distance,
        Map<String, String> wording) {
    public List<Integer> lengths() {
        return fleet.stream().map(ShipType::length).toList();
    }

    public List<String> names() {
        return fleet.stream().map(ShipType::name).toList();
    }

    public int shipCells() {
        return fleet.stream().mapToInt(ShipType::length).sum();
    }

    public int boardCells() {
        return size * size;
    }

    public String nameOf(int ship) {
        return fleet.get(ship).name();
    }

    public String template(String key) {
        return Objects.requireNonNull(wording.get(key));
    }
}
