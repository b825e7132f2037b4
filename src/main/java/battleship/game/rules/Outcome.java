package battleship.game.rules;

/** What a board answers to a move. Ships are numbered from 0 in the order the board accepted them. */
public sealed interface Outcome {

    Outcome PLACED = new Placed();
    Outcome DOES_NOT_FIT = new DoesNotFit();
    Outcome MISS = new Miss();

    record Placed() implements Outcome {}

    /** The ship would leave the board, or has no length. */
    record DoesNotFit() implements Outcome {}

    /** The ship would cross an earlier one, first at this cell. */
    record Overlap(int ship, Cell cell) implements Outcome {}

    record Miss() implements Outcome {}

    /** A miss on a board with sonar. */
    record Echo(Cell nearest, int distance) implements Outcome {}

    /**
     * A shot on a ship.
     *
     * @param repeated the cell was hit before, so this shot did no damage
     * @param intactInShip the ship's cells that no shot has hit
     * @param intactInFleet the same for the whole board
     */
    record Hit(int ship, boolean repeated, int intactInShip, int intactInFleet) implements Outcome {

        public boolean shipIsSunk() {
            return intactInShip == 0;
        }

        public boolean fleetIsSunk() {
            return intactInFleet == 0;
        }
    }
}
