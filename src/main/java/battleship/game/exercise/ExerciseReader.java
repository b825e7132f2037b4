package battleship.game.exercise;

import battleship.game.format.Exercise;
import battleship.game.format.Format;
import battleship.game.format.ShipType;
import battleship.game.format.grid.FleetPacker;
import battleship.game.format.registry.Formats;
import battleship.game.parsing.Grid;
import battleship.game.rules.Metric;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads the board and the fleet of a variant. What is left out is as in the {@code standard} exercise. */
record ExerciseReader(Format standard, Settings keys) {
    private static final int SMALLEST = 5;
    private static final String NAMED_SHIP = "{name: frigate, length: 3}";

    Format format() throws UserException {
        Exercise usual = standard.exercise();
        int side = keys.read("size", usual.size(), size -> size.wholeNumber(SMALLEST, Grid.LARGEST));
        WordingReader wording = new WordingReader(standard, keys.within("wording"));
        Exercise exercise = new Exercise(
                usual.basedOn(),
                side,
                keys.read("fleet", usual.fleet(), fleet -> fleet(fleet, side)),
                keys.flag("ships_may_touch", usual.shipsMayTouch()),
                keys.read("distance", usual.distance(), ExerciseReader::metric),
                wording.templates());
        Optional<Setting> crowding =
                keys.among("fleet size ships_may_touch").stream().findFirst();
        if (crowding.isPresent()) {
            refuseUnlessItFits(exercise, crowding.get());
        }
        Format format = Formats.of(exercise);
        wording.refuseLikeLines(format);
        return format;
    }

    private static Metric metric(Setting distance) throws UserException {
        return Metric.valueOf(distance.oneOf(List.of("chebyshev", "manhattan")).toUpperCase(Locale.ROOT));
    }

    private List<ShipType> fleet(Setting ships, int side) throws UserException {
        boolean named = !standard.exercise().nameOf(0).isEmpty();
        List<ShipType> fleet = new ArrayList<>();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Setting item : ships.list(named ? "[" + NAMED_SHIP + "]" : "[4, 3, 3, 2]")) {
            ShipType ship = named ? namedShip(item, side) : new ShipType("", length(item, side));
            if (named && !names.add(ship.name().replaceAll(" +", " "))) {
                throw item.refusal("two ships are named " + Escaper.quoted(ship.name()));
            }
            fleet.add(ship);
        }
        if (fleet.isEmpty()) {
            throw ships.refusal("needs at least one ship");
        }
        return List.copyOf(fleet);
    }

    private static ShipType namedShip(Setting ship, int side) throws UserException {
        Settings fields = ship.settings(NAMED_SHIP).refusingAllBut("name length", "a ship");
        if (fields.all().size() < 2 || fields.at("name").text().isEmpty()) {
            throw ship.refusal("each ship needs a name and a length, as in " + NAMED_SHIP);
        }
        return new ShipType(WordingReader.oneLine(fields.at("name")), length(fields.at("length"), side));
    }

    private static int length(Setting length, int side) throws UserException {
        if (!length.isScalar()) {
            throw length.refusal("expected a ship's length alone, such as 3");
        }
        if (length.text().matches("\\d{1,9}") && Integer.parseInt(length.text()) > side) {
            throw length.refusal("a ship of " + length.text() + " cells cannot fit a board of " + side + " by " + side);
        }
        return length.wholeNumber(1, side);
    }

    private static void refuseUnlessItFits(Exercise exercise, Setting blamed) throws UserException {
        FleetPacker.Packing packing = FleetPacker.pack(exercise);
        if (packing.ships().isEmpty()) {
            String fleet = "the fleet of " + Messages.count(exercise.fleet().size(), "ship") + " and "
                    + exercise.shipCells() + " cells";
            String board = "a board of " + exercise.size() + " by " + exercise.size()
                    + (exercise.shipsMayTouch() ? "" : " on which ships may not touch");
            throw blamed.refusal(
                    packing.certain()
                            ? fleet + " cannot fit " + board
                            : "no way was found to fit " + fleet + " on " + board
                                    + "; if there is one, it is too tight to make tests from");
        }
    }
}
