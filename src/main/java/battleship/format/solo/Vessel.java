package battleship.format.solo;

import java.util.List;

/** A ship of the fixed fleet, as the judge names it. */
record Vessel(String name, int length) {

    /** In the order they are placed. */
    static final List<Vessel> FLEET = List.of(
            new Vessel("carrier", 5),
            new Vessel("battleship", 4),
            new Vessel("destroyer", 3),
            new Vessel("submarine", 3),
            new Vessel("patrol boat", 2));
}
