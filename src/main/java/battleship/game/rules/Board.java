package battleship.game.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player's waters. The rules are here, and a subclass keeps the cells in the way that suits the board's size. */
public abstract sealed class Board permits SmallBoard, LargeBoard {
    public enum Content {
        WATER,
        SHIP,
        HIT
    }

    static final int USUAL_FLEET = 6;

    private final int size;
    private final @Nullable Metric sonar;
    private final List<Ship> fleet = new ArrayList<>(USUAL_FLEET);
    private int[] intactInShip = new int[USUAL_FLEET];
    private int intact;

    Board(Setup setup) {
        this.size = setup.size();
        this.sonar = setup.sonar();
    }

    public static Board of(Setup setup) {
        return setup.size() <= SmallBoard.LARGEST ? new SmallBoard(setup) : new LargeBoard(setup);
    }

    /** Adds the ship if it fits and crosses no other. A refused ship changes nothing. */
    public Outcome place(Ship ship) {
        if (!ship.fitsOn(size)) {
            return Outcome.DOES_NOT_FIT;
        }
        Cell taken = firstTaken(ship);
        if (taken != null) {
            return new Outcome.Overlap(numberAt(taken, fleet), taken);
        }
        int number = fleet.size();
        take(number, ship);
        if (number == intactInShip.length) {
            intactInShip = Arrays.copyOf(intactInShip, 2 * number);
        }
        intactInShip[number] = ship.length();
        fleet.add(ship);
        intact += ship.length();
        return Outcome.PLACED;
    }

    /** Shoots at a cell. A shot off the board is a miss. */
    public Outcome fire(Cell target) {
        Content content = at(target);
        if (content == Content.WATER) {
            return sonar != null && !fleet.isEmpty() ? echo(target, sonar) : Outcome.MISS;
        }
        int ship = numberAt(target, fleet);
        if (content == Content.SHIP) {
            strike(target);
            intactInShip[ship]--;
            intact--;
        }
        return new Outcome.Hit(ship, content == Content.HIT, intactInShip[ship], intact);
    }

    public int size() {
        return size;
    }

    /** The ships, by their numbers. */
    public List<Ship> fleet() {
        return Collections.unmodifiableList(fleet);
    }

    /** Off the board there is only water. */
    public Content at(Cell cell) {
        return cell.isOn(size) ? contentOf(cell) : Content.WATER;
    }

    public Optional<Ship> shipAt(Cell cell) {
        return at(cell) == Content.WATER ? Optional.empty() : Optional.of(fleet.get(numberAt(cell, fleet)));
    }

    // These are given only cells and ships that are on the board.
    abstract Content contentOf(Cell cell);

    /** The number of the ship on a cell that has one. */
    abstract int numberAt(Cell cell, List<Ship> fleet);

    /** The ship's first cell that another has already. */
    abstract @Nullable Cell firstTaken(Ship ship);

    abstract void take(int number, Ship ship);

    abstract void strike(Cell cell);

    /** One step a ship, whatever the distance: constant time for a fixed fleet. */
    private Outcome echo(Cell target, Metric metric) {
        Cell nearest = fleet.get(0).bow();
        int distance = metric.between(nearest, target);
        for (int number = 0; number < fleet.size() && distance > 1; number++) {
            Cell candidate = fleet.get(number).nearestTo(target);
            if (metric.between(candidate, target) < distance) {
                nearest = candidate;
                distance = metric.between(candidate, target);
            }
        }
        return new Outcome.Echo(nearest, distance);
    }
}
