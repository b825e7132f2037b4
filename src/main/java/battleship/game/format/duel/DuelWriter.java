package battleship.game.format.duel;

import battleship.game.parsing.Turn;
import battleship.game.play.OutputWriter;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import java.util.function.Consumer;

/** One line for each command. */
final class DuelWriter implements OutputWriter {

    @Override
    public void write(Turn turn, Outcome outcome, Consumer<Statement> out) {
        out.accept(answer(turn.move(), outcome));
    }

    private static Statement answer(Move move, Outcome outcome) {
        if (move instanceof Move.Place) {
            return Statement.of(outcome instanceof Outcome.Placed ? Kind.PLACED : Kind.REFUSED);
        }
        if (outcome instanceof Outcome.Hit hit && !hit.repeated()) {
            return hit.fleetIsSunk()
                    ? Statement.of(Kind.WIN, Integer.toString(Players.attackerOf(move.board())))
                    : Statement.of(Kind.HIT);
        }
        return Statement.of(Kind.MISS);
    }
}
