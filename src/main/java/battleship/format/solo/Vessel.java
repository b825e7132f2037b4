package battleship.format.solo;

import java.util.List;

/** A ship of the fixed fleet, as the judge names it, with what messages say is expected of its placement. */
record Vessel(String name, int length, String expectedCell, String expectedOrientation) {

    /** In the order they are placed. */
    static final List<Vessel> FLEET = List.of(
            new Vessel("carrier", 5),
            new Vessel("battleship", 4),
            new Vessel("destroyer", 3),
            new Vessel("submarine", 3),
            new Vessel("patrol boat", 2));

    static final int CELLS = FLEET.stream().mapToInt(Vessel::length).sum();

    private Vessel(String name, int length) {
        this(
                name,
                length,
                "the " + name + "'s cell and orientation",
                "the " + name + "'s orientation, horizontal or vertical");
    }
}
