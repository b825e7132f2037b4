package battleship.game.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A board of any size. Its sectors exist only where there are ships, so memory follows the fleet and not the size. */
final class LargeBoard extends Board {
    private final Map<Integer, Sector> sectors = new HashMap<>();

    LargeBoard(Setup setup) {
        super(setup);
    }

    @Override
    Content contentOf(Cell cell) {
        Sector sector = sectors.get(keyOf(cell));
        if (sector == null || !sector.isTaken(cell)) {
            return Content.WATER;
        }
        return sector.isStruck(cell) ? Content.HIT : Content.SHIP;
    }

    @Override
    int numberAt(Cell cell, List<Ship> fleet) {
        return sectorFor(cell).shipAt(cell, fleet);
    }

    @Override
    @Nullable
    Cell firstTaken(Ship ship) {
        for (int offset = 0; offset < ship.length(); ) {
            Ship stretch = stretchInOneSector(ship, offset);
            Sector sector = sectors.get(keyOf(stretch.bow()));
            Cell taken = sector == null ? null : sector.firstTaken(stretch);
            if (taken != null) {
                return taken;
            }
            offset += stretch.length();
        }
        return null;
    }

    @Override
    void take(int number, Ship ship) {
        for (int offset = 0; offset < ship.length(); ) {
            Ship stretch = stretchInOneSector(ship, offset);
            sectorFor(stretch.bow()).add(number, stretch);
            offset += stretch.length();
        }
    }

    @Override
    void strike(Cell cell) {
        sectorFor(cell).strike(cell);
    }

    /** The part of the ship from {@code offset} to its stern or to the sector's edge. */
    private static Ship stretchInOneSector(Ship ship, int offset) {
        Cell start = ship.cell(offset);
        int toEdge = Sector.SIDE - (ship.isHorizontal() ? start.column() : start.row()) % Sector.SIDE;
        return new Ship(start, Math.min(toEdge, ship.length() - offset), ship.orientation());
    }

    private Sector sectorFor(Cell cell) {
        return sectors.computeIfAbsent(keyOf(cell), key -> new Sector(size()));
    }

    private int keyOf(Cell cell) {
        int sectorsInRow = size() / Sector.SIDE + 1;
        return cell.row() / Sector.SIDE * sectorsInRow + cell.column() / Sector.SIDE;
    }
}
