package battleship.game.format.solo;

import battleship.game.format.Exercise;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Grid;
import battleship.game.parsing.Turn;
import battleship.game.play.OutputWriter;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import java.util.function.Consumer;

/** A prompt before each placement, a sentence for each shot, and a last one when the fleet is gone. */
final class SoloWriter implements OutputWriter {

    private final Exercise exercise;
    private int placed;
    private boolean over;

    SoloWriter(Exercise exercise) {
        this.exercise = exercise;
    }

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
            out.accept(
                    new Statement(hit.shipIsSunk() ? Kind.SUNK : Kind.HIT, target(turn), exercise.nameOf(hit.ship())));
            over = hit.fleetIsSunk();
            if (over) {
                out.accept(Statement.of(Kind.END));
            }
        } else {
            out.accept(new Statement(Kind.MISS, target(turn), ""));
        }
    }

    @Override
    public boolean isOver() {
        return over;
    }

    private void prompt(Consumer<Statement> out) {
        if (placed < exercise.fleet().size()) {
            out.accept(Statement.of(Kind.PROMPT, exercise.nameOf(placed)));
        }
    }

    private String refusal(Move.Place place, Outcome outcome) {
        String ship = "the " + exercise.nameOf(placed) + " at "
                + Grid.upperName(place.ship().bow());
        return outcome instanceof Outcome.Overlap overlap
                ? ship + " overlaps the " + exercise.nameOf(overlap.ship()) + " at " + Grid.upperName(overlap.cell())
                        + "; expected free cells"
                : ship + " runs off the board; expected all " + place.ship().length() + " cells within "
                        + Grid.extent(exercise.size());
    }

    private static String target(Turn shot) {
        return Grid.lowerName(((Move.Fire) shot.move()).target());
    }
}
