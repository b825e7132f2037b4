package battleship.game.format.solo;

import battleship.game.format.ShipType;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Grid;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Token;
import battleship.game.parsing.Tokens;
import battleship.game.parsing.Turn;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.io.message.Messages;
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
