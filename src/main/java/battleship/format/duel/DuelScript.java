package battleship.format.duel;

import battleship.format.BadInput;
import battleship.format.Field;
import battleship.format.Fields;
import battleship.format.Limits;
import battleship.format.Script;
import battleship.format.Turn;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Setup;
import battleship.rules.Ship;
import battleship.text.Visible;
import battleship.text.Words;
import org.jspecify.annotations.Nullable;

/** The board size n, the number of commands q, then q times {@code place} or {@code attack}. */
final class DuelScript implements Script {

    private static final int LARGEST_BOARD = 10_000;
    private static final String PLAYER = "the player, 1 or 2";
    private static final String ORIENTATION = "the orientation, H or V";

    private final Fields fields;
    private final Setup setup;
    private final int announced;
    private int read;

    DuelScript(Fields fields) throws BadInput {
        this.fields = fields;
        this.setup = new Setup(2, header("the board size n", 1, LARGEST_BOARD), false);
        this.announced = header("the number of commands q", 0, Limits.MOVES);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public @Nullable Turn next() throws BadInput {
        if (read == announced) {
            fields.warnOfRest("there are more commands than q = " + announced + "; the rest are not answered");
            return null;
        }
        Field command = fields.poll();
        if (command == null) {
            throw new BadInput(
                    fields.line(),
                    "the input ends after " + Words.count(read, "command") + "; expected q = " + announced);
        }
        read++;
        if (command.is("place")) {
            return new Turn(placement(), command.line());
        }
        if (command.is("attack")) {
            return new Turn(new Move.Fire(Players.opposingBoard(player()), cell()), command.line());
        }
        throw command.unexpected("a command, place or attack");
    }

    private int header(String name, int least, int limit) throws BadInput {
        Field field = fields.next(name);
        int value = field.number(name + ", at least " + least, least, Integer.MAX_VALUE);
        if (value > limit) {
            throw new BadInput(
                    field.line(),
                    name + " is " + Visible.shortened(field.text(), 20) + ", past the limit of " + Words.number(limit));
        }
        return value;
    }

    private Move placement() throws BadInput {
        int board = Players.ownBoard(player());
        int length = fields.nextNumber("the ship's length");
        Cell bow = cell();
        return new Move.Place(
                board, new Ship(bow, length, fields.next(ORIENTATION).orientation(ORIENTATION)));
    }

    private int player() throws BadInput {
        return fields.next(PLAYER).number(PLAYER, 1, 2);
    }

    private Cell cell() throws BadInput {
        return new Cell(fields.nextNumber("a row number"), fields.nextNumber("a column number"));
    }
}
