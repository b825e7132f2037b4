package battleship.format.solo;

import battleship.format.BadInputException;
import battleship.format.Grid;
import battleship.format.OutputWriter;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.format.Turn;
import battleship.rules.Move;
import battleship.rules.Outcome;
import java.util.function.Consumer;

/** A prompt before each placement, a sentence for each shot, and a last one when the fleet is gone. */
final class SoloWriter implements OutputWriter {

    private int placed;
    private boolean over;

    @Override
    public void begin(Consumer<Statement> out) {
        prompt(out);
    }

    @Override
    public void write(Turn turn, Outcome outcome, Consumer<Statement> out) throws BadInputException {
        if (turn.move() instanceof Move.Place place) {
            if (!(outcome instanceof Outcome.Placed)) {
                throw new BadInputException(turn.line(), refusal(place, outcome));
            }
            placed++;
            prompt(out);
        } else if (outcome instanceof Outcome.Hit hit) {
            out.accept(Statement.of(hit.shipIsSunk() ? Kind.SUNK : Kind.HIT, name(hit.ship())));
            over = hit.fleetIsSunk();
            if (over) {
                out.accept(Statement.of(Kind.END));
            }
        } else {
            out.accept(Statement.of(Kind.MISS));
        }
    }

    @Override
    public boolean isOver() {
        return over;
    }

    private void prompt(Consumer<Statement> out) {
        if (placed < ShipType.FLEET.size()) {
            out.accept(Statement.of(Kind.PROMPT, name(placed)));
        }
    }

    private String refusal(Move.Place place, Outcome outcome) {
        String ship =
                "the " + name(placed) + " at " + Grid.upperName(place.ship().bow());
        return outcome instanceof Outcome.Overlap overlap
                ? ship + " overlaps the " + name(overlap.ship()) + " at " + Grid.upperName(overlap.cell())
                        + "; expected free cells"
                : ship + " runs off the board; expected all " + place.ship().length() + " cells within A1 to J10";
    }

    private static String name(int ship) {
        return ShipType.FLEET.get(ship).name();
    }
}
