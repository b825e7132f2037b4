package battleship.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player's waters. Outer sectors exist only where there are ships, so memory follows the fleet and not the board's size. */
public final class Board {

    public enum Content {
        WATER,
        SHIP,
        HIT
    }

    static final int USUAL_FLEET = 6;

    private final int size;
    private final @Nullable Metric sonar;

    /** The top left sector, which is the whole of a usual board. */
    private final Sector home;

    private Map<Integer, Sector> outer = Map.of();
    private final List<Ship> fleet = new ArrayList<>(USUAL_FLEET);
    private int[] intactInShip = new int[USUAL_FLEET];
    private int intact;

    public Board(Setup setup) {
        this.size = setup.size();
        this.sonar = setup.sonar();
        this.home = new Sector(size);
    }

    /** Adds the ship if it fits and crosses no other. A refused ship changes nothing. */
    public Outcome place(Ship ship) {
        if (!ship.fitsOn(size)) {
            return Outcome.DOES_NOT_FIT;
        }
        for (int offset = 0; offset < ship.length(); ) {
            Ship stretch = stretchInOneSector(ship, offset);
            Sector sector = sectorAt(stretch.bow());
            if (sector != null) {
                Cell taken = sector.firstTaken(stretch);
                if (taken != null) {
                    return new Outcome.Overlap(sector.shipAt(taken, fleet), taken);
                }
            }
            offset += stretch.length();
        }
        addShip(ship);
        return Outcome.PLACED;
    }

    /** Shoots at a cell. A shot off the board is a miss. */
    public Outcome fire(Cell target) {
        Sector sector = target.isOn(size) ? sectorAt(target) : null;
        if (sector == null || !sector.isTaken(target)) {
            return sonar != null && !fleet.isEmpty() ? echo(target, sonar) : Outcome.MISS;
        }
        int ship = sector.shipAt(target, fleet);
        boolean fresh = !sector.isStruck(target);
        if (fresh) {
            sector.strike(target);
            intactInShip[ship]--;
            intact--;
        }
        return new Outcome.Hit(ship, !fresh, intactInShip[ship], intact);
    }

    public int size() {
        return size;
    }

    /** The ships, by their numbers. */
    public List<Ship> fleet() {
        return Collections.unmodifiableList(fleet);
    }

    /** What is on a cell of the board. */
    public Content at(Cell cell) {
        Sector sector = sectorAt(cell);
        if (sector == null || !sector.isTaken(cell)) {
            return Content.WATER;
        }
        return sector.isStruck(cell) ? Content.HIT : Content.SHIP;
    }

    /** The ship on a cell of the board. */
    public Optional<Ship> shipAt(Cell cell) {
        Sector sector = sectorAt(cell);
        return sector == null || !sector.isTaken(cell)
                ? Optional.empty()
                : Optional.of(fleet.get(sector.shipAt(cell, fleet)));
    }

    private void addShip(Ship ship) {
        int number = fleet.size();
        for (int offset = 0; offset < ship.length(); ) {
            Ship stretch = stretchInOneSector(ship, offset);
            sectorMadeFor(stretch.bow()).add(number, stretch);
            offset += stretch.length();
        }
        if (number == intactInShip.length) {
            intactInShip = Arrays.copyOf(intactInShip, 2 * number);
        }
        intactInShip[number] = ship.length();
        fleet.add(ship);
        intact += ship.length();
    }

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

    /** The part of the ship from {@code offset} to its stern or to the sector's edge. */
    private static Ship stretchInOneSector(Ship ship, int offset) {
        Cell start = ship.cell(offset);
        int toEdge = Sector.SIDE - (ship.isHorizontal() ? start.column() : start.row()) % Sector.SIDE;
        return new Ship(start, Math.min(toEdge, ship.length() - offset), ship.orientation());
    }

    private @Nullable Sector sectorAt(Cell cell) {
        return isHome(cell) ? home : outer.get(keyOf(cell));
    }

    private Sector sectorMadeFor(Cell cell) {
        if (isHome(cell)) {
            return home;
        }
        if (outer.isEmpty()) {
            outer = new HashMap<>();
        }
        return outer.computeIfAbsent(keyOf(cell), key -> new Sector(size));
    }

    private static boolean isHome(Cell cell) {
        return cell.row() < Sector.SIDE && cell.column() < Sector.SIDE;
    }

    private int keyOf(Cell cell) {
        int sectorsInRow = size / Sector.SIDE + 1;
        return cell.row() / Sector.SIDE * sectorsInRow + cell.column() / Sector.SIDE;
    }
}
