package battleship.engine;

import akka.actor.typed.ActorRef;
import battleship.format.Batch;
import battleship.format.Turn;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One batch on its way through the boards.
 *
 * <p>No move on one board affects another, so each board gets its own moves in as few volleys as their order allows,
 * and the outcomes are merged back into the batch's order.
 */
final class Round {

    private final Batch batch;
    private final Outcome[] outcomes;

    /** For each board, the position in the batch from which its next outcome's move is to be found. */
    private final int[] cursors;

    private int answered;

    Round(Batch batch, int boards) {
        this.batch = batch;
        this.outcomes = new Outcome[batch.turns().size()];
        this.cursors = new int[boards];
    }

    List<BoardActor.Command> volleysFor(int board, ActorRef<? super BoardActor.Reply> replyTo) {
        List<BoardActor.Command> volleys = new ArrayList<>();
        List<Ship> ships = null;
        List<Cell> targets = null;
        for (Turn turn : batch.turns()) {
            if (turn.move() instanceof Move.Place place && place.board() == board) {
                if (ships == null) {
                    ships = new ArrayList<>();
                    targets = null;
                    volleys.add(new BoardActor.Place(ships, replyTo));
                }
                ships.add(place.ship());
            } else if (turn.move() instanceof Move.Fire fire && fire.board() == board) {
                if (targets == null) {
                    targets = new ArrayList<>();
                    ships = null;
                    volleys.add(new BoardActor.Fire(targets, replyTo));
                }
                targets.add(fire.target());
            }
        }
        return volleys;
    }

    void record(BoardActor.Answered answer) {
        int board = answer.board();
        for (Outcome outcome : answer.outcomes()) {
            while (batch.turns().get(cursors[board]).move().board() != board) {
                cursors[board]++;
            }
            outcomes[cursors[board]++] = outcome;
            answered++;
        }
    }

    boolean isComplete() {
        return answered == outcomes.length;
    }

    Batch batch() {
        return batch;
    }

    List<Outcome> outcomes() {
        return Arrays.asList(outcomes);
    }
}
