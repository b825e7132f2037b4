package battleship.format.solo;

import java.util.List;

/** A ship of the fixed fleet, as the judge names it, with what messages say is expected of its placement. */
record ShipType(String name, int length, String expectedCell, String expectedOrientation) {

    /** In the order they are placed. */
    static final List<ShipType> FLEET = List.of(
            new ShipType("carrier", 5),
            new ShipType("battleship", 4),
            new ShipType("destroyer", 3),
            new ShipType("submarine", 3),
            new ShipType("patrol boat", 2));

    static final int CELLS = FLEET.stream().mapToInt(ShipType::length).sum();

    private ShipType(String name, int length) {
        this(
                name,
                length,
                "the " + name + "'s cell and orientation",
                "the " + name + "'s orientation, horizontal or vertical");
    }
}
