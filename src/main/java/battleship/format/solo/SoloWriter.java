package battleship.format.solo;

import battleship.format.BadInputException;
import battleship.format.Grid;
import battleship.format.OutputWriter;
import battleship.format.Turn;
import battleship.rules.Move;
import battleship.rules.Outcome;

/** A prompt before each placement, a sentence for each shot, and a last one when the fleet is gone. */
final class SoloWriter implements OutputWriter {

    private int placed;
    private boolean over;

    @Override
    public void begin(StringBuilder out) {
        prompt(out);
    }

    @Override
    public void write(Turn turn, Outcome outcome, StringBuilder out) throws BadInputException {
        if (turn.move() instanceof Move.Place place) {
            if (!(outcome instanceof Outcome.Placed)) {
                throw new BadInputException(turn.line(), refusal(place, outcome));
            }
            placed++;
            prompt(out);
        } else if (outcome instanceof Outcome.Hit hit) {
            out.append(hit.shipIsSunk() ? "You have sunk my " : "Hit, ")
                    .append(name(hit.ship()))
                    .append(".\n");
            over = hit.fleetIsSunk();
            if (over) {
                out.append("The entire fleet has been sunk.\n");
            }
        } else {
            out.append("Miss.\n");
        }
    }

    @Override
    public boolean isOver() {
        return over;
    }

    private void prompt(StringBuilder out) {
        if (placed < ShipType.FLEET.size()) {
            out.append("Location and orientation of your ").append(name(placed)).append(":\n");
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
