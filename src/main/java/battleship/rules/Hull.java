package battleship.rules;

/** A ship that is on a board, with the damage it has taken. */
final class Hull {

    private final Ship ship;
    private final int number;
    private int intact;

    Hull(Ship ship, int number) {
        this.ship = ship;
        this.number = number;
        this.intact = ship.length();
    }

    Ship ship() {
        return ship;
    }

    int number() {
        return number;
    }

    int intact() {
        return intact;
    }

    void damage() {
        intact--;
    }
}
