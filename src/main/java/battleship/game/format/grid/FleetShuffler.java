package battleship.game.format.grid;

import battleship.game.format.Exercise;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;

/** Draws any fleet that fits its board. It starts from one packing of it, and moves a ship at a time to a free place. */
public final class FleetShuffler {
    private static final int MOVES_PER_SHIP = 40;

    private final Exercise exercise;
    private final List<Ship> packing;

    public FleetShuffler(Exercise exercise) {
        this.exercise = exercise;
        this.packing = FleetPacker.pack(exercise).ships();
    }

    /** The placements of a random fleet, in the exercise's order. */
    public List<Move> draw(Random random) {
        return placements(shuffled(random), random);
    }

    /** The same for a fleet that keeps away from one cell or crowds around it, and so leaves open water and fills corners. */
    public List<Move> drawLopsided(Random random) {
        Sea sea = shuffled(random);
        Cell centre = new Cell(oftenAtAnEdge(random), oftenAtAnEdge(random));
        int reach = 1 + random.nextInt(exercise.size());
        ToIntFunction<Ship> distance = ship -> exercise.distance().between(ship.nearestTo(centre), centre);
        sea.shuffle(
                random,
                random.nextInt(4) == 0
                        ? ship -> Math.max(reach / 2, distance.applyAsInt(ship))
                        : ship -> -Math.min(reach, distance.applyAsInt(ship)));
        return placements(sea, random);
    }

    private int oftenAtAnEdge(Random random) {
        return random.nextBoolean() ? random.nextInt(exercise.size()) : random.nextInt(2) * (exercise.size() - 1);
    }

    private Sea shuffled(Random random) {
        Symmetry symmetry = Symmetry.all().get(random.nextInt(8));
        Sea sea = new Sea(packing.stream()
                .map(ship -> symmetry.apply(ship, exercise.size()))
                .toList());
        sea.shuffle(random, ship -> 0);
        return sea;
    }

    private List<Move> placements(Sea sea, Random random) {
        List<Ship> unnamed = new ArrayList<>(sea.ships);
        Collections.shuffle(unnamed, random);
        List<Move> placements = new ArrayList<>();
        for (int length : exercise.lengths()) {
            Ship ship = unnamed.stream()
                    .filter(one -> one.length() == length)
                    .findFirst()
                    .orElseThrow();
            unnamed.remove(ship);
            // On a full board a single cell never moves, so it would always face one way.
            placements.add(new Move.Place(0, length == 1 && random.nextBoolean() ? ship.turned() : ship));
        }
        return placements;
    }

    private final class Sea {
        private final int size = exercise.size();
        private final List<Ship> ships;
        private final boolean[] taken = new boolean[size * size];

        Sea(List<Ship> start) {
            this.ships = new ArrayList<>(start);
            start.forEach(ship -> mark(ship, true));
        }

        /** No ship moves to a place that costs more. */
        void shuffle(Random random, ToIntFunction<Ship> cost) {
            for (int move = 0; move < MOVES_PER_SHIP * ships.size(); move++) {
                int number = random.nextInt(ships.size());
                Ship ship = ships.get(number);
                Ship moved = elsewhere(ship, random);
                if (moved.fitsOn(size) && cost.applyAsInt(moved) <= cost.applyAsInt(ship)) {
                    mark(ship, false);
                    ships.set(number, isFree(moved) ? moved : ship);
                    mark(ships.get(number), true);
                }
            }
        }

        /** On a crowded board, a step aside is often the only move there is. */
        private Ship elsewhere(Ship ship, Random random) {
            if (random.nextInt(3) == 0) {
                return ship.movedTo(new Cell(
                        ship.bow().row() + random.nextInt(3) - 1, ship.bow().column() + random.nextInt(3) - 1));
            }
            Cell bow = new Cell(random.nextInt(size), random.nextInt(size - ship.length() + 1));
            return random.nextBoolean()
                    ? new Ship(bow, ship.length(), Orientation.HORIZONTAL)
                    : new Ship(bow.transposed(), ship.length(), Orientation.VERTICAL);
        }

        private boolean isFree(Ship ship) {
            int gap = exercise.shipsMayTouch() ? 0 : 1;
            Cell bow = ship.bow();
            Cell stern = ship.stern();
            for (int row = Math.max(0, bow.row() - gap); row <= Math.min(size - 1, stern.row() + gap); row++) {
                for (int column = Math.max(0, bow.column() - gap);
                        column <= Math.min(size - 1, stern.column() + gap);
                        column++) {
                    if (taken[row * size + column]) {
                        return false;
                    }
                }
            }
            return true;
        }

        private void mark(Ship ship, boolean isTaken) {
            for (int offset = 0; offset < ship.length(); offset++) {
                Cell cell = ship.cell(offset);
                taken[cell.row() * size + cell.column()] = isTaken;
            }
        }
    }
}
