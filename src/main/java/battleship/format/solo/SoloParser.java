package battleship.format.solo;

import battleship.format.BadInputException;
import battleship.format.Grid;
import battleship.format.MoveParser;
import battleship.format.ShipType;
import battleship.format.Token;
import battleship.format.Tokens;
import battleship.format.Turn;
import battleship.io.Messages;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Setup;
import battleship.rules.Ship;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A placement for each ship, {@code CELL horizontal|vertical}, then shots. */
final class SoloParser implements MoveParser {

    private final Tokens tokens;
    private final Setup setup;
    private final List<ShipType> fleet;
    private int placed;

    SoloParser(Tokens tokens, Setup setup, List<ShipType> fleet) {
        this.tokens = tokens;
        this.setup = setup;
        this.fleet = fleet;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public @Nullable Turn next() throws BadInputException {
        return placed < fleet.size() ? placement(fleet.get(placed++)) : Grid.shot(tokens, setup.size());
    }

    private Turn placement(ShipType type) throws BadInputException {
        Token start = tokens.next("the " + type.name() + "'s cell and orientation");
        Cell bow = Grid.cell(start, setup.size());
        String orientation = "the " + type.name() + "'s orientation, horizontal or vertical";
        Ship ship = new Ship(bow, type.length(), tokens.next(orientation).orientation(orientation));
        return new Turn(new Move.Place(0, ship), start.line());
    }

    @Override
    public Optional<String> request() {
        if (placed == fleet.size()) {
            return Optional.of(Grid.shotRequest(setup.size()));
        }
        ShipType next = fleet.get(placed);
        return Optional.of("where the " + next.name() + " (" + Messages.count(next.length(), "cell")
                + ") starts and which way it runs, in the form 'A1 vertical'");
    }
}
