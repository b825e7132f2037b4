package battleship.suite.materials;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.Exercise;
import battleship.game.format.ShipType;
import battleship.game.format.registry.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** An exercise file for students. It is written afresh, since the teacher's own may have notes that are not for them. */
final class ExerciseText {
    private ExerciseText() {}

    static String of(ExerciseFile file) {
        Exercise own = file.format().exercise();
        Exercise usual = Formats.named(own.basedOn()).orElseThrow().exercise();
        List<String> lines = new ArrayList<>(List.of("version: " + ExerciseFile.VERSION, "based_on: " + own.basedOn()));
        file.rule().ifPresent(rule -> lines.add("compare: " + rule.label()));
        lines.addAll(settings(own));
        lines.removeAll(settings(usual));
        List<String> wording = new ArrayList<>(wording(own));
        wording.removeAll(wording(usual));
        if (!wording.isEmpty()) {
            lines.add("wording:");
            lines.addAll(wording);
        }
        return String.join("\n", lines) + "\n";
    }

    private static List<String> settings(Exercise exercise) {
        return List.of(
                "size: " + exercise.size(),
                "ships_may_touch: " + exercise.shipsMayTouch(),
                "distance: " + exercise.distance().name().toLowerCase(Locale.ROOT),
                exercise.fleet().stream()
                        .map(ExerciseText::ship)
                        .collect(Collectors.joining("\n  - ", "fleet:\n  - ", "")));
    }

    private static String ship(ShipType ship) {
        return ship.name().isEmpty()
                ? Integer.toString(ship.length())
                : "{name: " + Literals.quoted(ship.name()) + ", length: " + ship.length() + "}";
    }

    private static List<String> wording(Exercise exercise) {
        return exercise.wording().entrySet().stream()
                .map(entry -> "  " + entry.getKey() + ": " + Literals.quoted(entry.getValue()))
                .sorted()
                .toList();
    }
}
