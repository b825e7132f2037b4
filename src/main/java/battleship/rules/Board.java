package battleship.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One player's waters. Only sectors that hold a ship exist, so memory follows the fleet and not the board's size. */
public final class Board {

    public enum Content {
        WATER,
        SHIP,
        HIT
    }

    private final Setup setup;
    private final Map<Integer, Sector> sectors = new HashMap<>();
    private final List<Ship> fleet = new ArrayList<>();
    private int intact;

    public Board(Setup setup) {
        this.setup = setup;
    }

    /** Adds the ship if it fits and crosses no other. A refused ship changes nothing. */
    public Outcome place(Ship ship) {
        if (!ship.fitsOn(setup.size())) {
            return Outcome.DOES_NOT_FIT;
        }
        for (int offset = 0; offset < ship.length(); ) {
            Ship stretch = stretchInOneSector(ship, offset);
            Sector sector = sectors.get(sectorOf(stretch.bow()));
            if (sector != null) {
                Cell taken = sector.firstTaken(stretch);
                if (taken != null) {
                    return new Outcome.Overlap(sector.hullAt(taken).number(), taken);
                }
            }
            offset += stretch.length();
        }
        launch(ship);
        return Outcome.PLACED;
    }

    /** Shoots at a cell. A shot off the board is a miss. */
    public Outcome fire(Cell target) {
        Sector sector = target.isOn(setup.size()) ? sectors.get(sectorOf(target)) : null;
        if (sector == null || !sector.isTaken(target)) {
            return setup.sonar() && !fleet.isEmpty() ? echo(target) : Outcome.MISS;
        }
        Hull hull = sector.hullAt(target);
        boolean fresh = !sector.isStruck(target);
        if (fresh) {
            sector.strike(target);
            hull.damage();
            intact--;
        }
        return new Outcome.Hit(hull.number(), !fresh, hull.intact(), intact);
    }

    public int size() {
        return setup.size();
    }

    /** The ships, by their numbers. */
    public List<Ship> fleet() {
        return Collections.unmodifiableList(fleet);
    }

    /** What is on a cell of the board. */
    public Content at(Cell cell) {
        Sector sector = sectors.get(sectorOf(cell));
        if (sector == null || !sector.isTaken(cell)) {
            return Content.WATER;
        }
        return sector.isStruck(cell) ? Content.HIT : Content.SHIP;
    }

    private void launch(Ship ship) {
        Hull hull = new Hull(ship, fleet.size());
        for (int offset = 0; offset < ship.length(); ) {
            Ship stretch = stretchInOneSector(ship, offset);
            sectors.computeIfAbsent(sectorOf(stretch.bow()), key -> new Sector(setup.size()))
                    .add(hull, stretch);
            offset += stretch.length();
        }
        fleet.add(ship);
        intact += ship.length();
    }

    /** One step a ship, whatever the distance: constant time for a fixed fleet. */
    private Outcome echo(Cell target) {
        Cell nearest = fleet.get(0).bow();
        int distance = nearest.distanceTo(target);
        for (int number = 0; number < fleet.size() && distance > 1; number++) {
            Cell candidate = fleet.get(number).nearestTo(target);
            if (candidate.distanceTo(target) < distance) {
                nearest = candidate;
                distance = candidate.distanceTo(target);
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

    private int sectorOf(Cell cell) {
        int sectorsInRow = setup.size() / Sector.SIDE + 1;
        return cell.row() / Sector.SIDE * sectorsInRow + cell.column() / Sector.SIDE;
    }
}
