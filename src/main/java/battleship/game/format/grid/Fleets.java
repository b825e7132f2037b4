package battleship.game.format.grid;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.io.Lazy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** The fleets and shots from which one exercise's cases are made. */
public final class Fleets {
    private final Format format;
    private final Setup setup;
    private final Lazy<FleetGenerator> standard;
    private final Lazy<FleetShuffler> any;

    public Fleets(Format format, Setup setup) {
        this.format = format;
        this.setup = setup;
        this.standard = new Lazy<>(() -> new FleetGenerator(format.exercise()));
        this.any = new Lazy<>(() -> new FleetShuffler(format.exercise()));
    }

    public GameRecord random(Random random) {
        return new GameRecord(
                format,
                setup,
                format.isStandard() ? standard.get().draw(random) : any.get().draw(random));
    }

    /** One that leaves open water and fills edges and corners more often than a random one does. */
    public GameRecord lopsided(Random random) {
        return new GameRecord(format, setup, any.get().drawLopsided(random));
    }

    /** A shot at every cell, row by row. */
    public List<Move> everyShot() {
        List<Move> shots = new ArrayList<>();
        for (int cell = 0; cell < setup.size() * setup.size(); cell++) {
            shots.add(new Move.Fire(0, new Cell(cell / setup.size(), cell % setup.size())));
        }
        return shots;
    }

    /** A shot at every cell of the fleet: ship by ship, from bow to stern. */
    public static List<Move> hits(GameRecord fleet) {
        return ships(fleet).stream()
                .flatMap(ship -> ship.cells().stream())
                .<Move>map(cell -> new Move.Fire(0, cell))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** A shot at every other cell, row by row. */
    public List<Move> misses(GameRecord fleet) {
        List<Move> shots = everyShot();
        shots.removeAll(new HashSet<>(hits(fleet)));
        return shots;
    }

    /** Of a game that has only placements. */
    public static List<Ship> ships(GameRecord fleet) {
        return fleet.moves().stream().map(move -> ((Move.Place) move).ship()).toList();
    }
}
