package battleship.game.format.duel;

import battleship.game.format.CaseReader;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Token;
import battleship.game.parsing.Tokens;
import battleship.game.parsing.Turn;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The board size n, the number of commands q, then q times {@code place} or {@code attack}. */
final class DuelParser implements MoveParser {

    private static final int LARGEST_BOARD = 10_000;
    private static final String PLAYER = "the player, 1 or 2";
    private static final String ORIENTATION = "the orientation, H or V";

    private final Tokens tokens;
    private final Setup setup;
    private final int announced;
    private int read;

    DuelParser(Tokens tokens) throws BadInputException {
        this.tokens = tokens;
        this.setup = new Setup(2, header("the board size n", 1, LARGEST_BOARD));
        this.announced = header("the number of commands q", 0, CaseReader.MOST_MOVES);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public @Nullable Turn next() throws BadInputException {
        if (read == announced) {
            tokens.warnOfRest("there are more commands than q = " + announced + "; the rest are not answered");
            return null;
        }
        Token command = tokens.poll();
        if (command == null) {
            throw new BadInputException(
                    tokens.line(),
                    "the input ends after " + Messages.count(read, "command") + "; expected q = " + announced);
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

    @Override
    public Optional<String> request() {
        return read == announced
                ? Optional.empty()
                : Optional.of("command " + (read + 1) + " of " + announced
                        + ": 'place 1|2 LENGTH ROW COLUMN H|V' or 'attack 1|2 ROW COLUMN', counting from 0");
    }

    private int header(String name, int least, int limit) throws BadInputException {
        Token token = tokens.next(name);
        int value = token.number(name + ", at least " + least, least, Integer.MAX_VALUE);
        if (value > limit) {
            throw new BadInputException(
                    token.line(),
                    name + " is " + Escaper.shortened(token.text(), 20) + ", past the limit of "
                            + Messages.number(limit));
        }
        return value;
    }

    private Move placement() throws BadInputException {
        int board = Players.ownBoard(player());
        int length = tokens.nextNumber("the ship's length");
        Cell bow = cell();
        return new Move.Place(
                board, new Ship(bow, length, tokens.next(ORIENTATION).orientation(ORIENTATION)));
    }

    private int player() throws BadInputException {
        return tokens.next(PLAYER).number(PLAYER, 1, 2);
    }

    private Cell cell() throws BadInputException {
        return new Cell(tokens.nextNumber("a row number"), tokens.nextNumber("a column number"));
    }
}
