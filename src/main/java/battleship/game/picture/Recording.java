package battleship.game.picture;

import battleship.game.format.CaseReader;
import battleship.game.format.Explainer;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of a game as pictures of its boards, so that it can be shown by something that knows no rules.
 *
 * @param firstMove the number of the first frame's move, counted from 0
 * @param before each board as it was before that move
 * @param continues the game has moves after the last frame
 */
public record Recording(int boardSize, int firstMove, List<Picture> before, List<Frame> frames, boolean continues) {

    /**
     * Part of a board, with a character for each cell, row by row: {@code .} water, {@code o} a miss, and for a ship
     * {@code l}, {@code h}, {@code r} from left to right, {@code t}, {@code v}, {@code b} from top to bottom or
     * {@code s} for a single cell; in upper case where it is hit.
     */
    public record Picture(Viewport viewport, String cells) {}

    /** A move, with its board as it left it. The reason is empty if the answer is. */
    public record Frame(Turn turn, Outcome outcome, String answer, String reason, Picture picture) {}

    /** Records up to {@code count} moves. It ends early at a move that has no answer. */
    public static Recording of(CaseReader reader, Language language, int firstMove, int count) {
        Replay replay = new Replay(reader, language);
        Explainer explainer = reader.format().explainer();
        int size = reader.setup().size();
        List<Picture> before = new ArrayList<>();
        List<Frame> frames = new ArrayList<>();
        try {
            for (int move = 0; move < firstMove && replay.hasNext(); move++) {
                replay.next();
            }
            while (before.size() < reader.setup().boards()) {
                before.add(picture(replay, before.size(), Viewport.around(new Cell(0, 0), size)));
            }
            while (frames.size() < count && replay.hasNext()) {
                Replay.Step step = replay.next();
                Explainer.Moment moment = replay.moment(step, 0);
                String reason = step.answer().isEmpty() ? "" : explainer.reason(moment);
                Picture picture = picture(replay, step.turn().move().board(), Viewport.of(moment));
                frames.add(new Frame(step.turn(), step.outcome(), step.answer(), reason, picture));
            }
            return new Recording(size, firstMove, before, frames, replay.hasNext());
        } catch (BadInputException unanswerable) {
            return new Recording(size, firstMove, before, frames, false);
        }
    }

    private static Picture picture(Replay replay, int number, Viewport shown) {
        Board board = replay.board(number);
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < shown.side() * shown.side(); i++) {
            Cell cell = new Cell(shown.top() + i / shown.side(), shown.left() + i % shown.side());
            char water = replay.misses(number).contains(cell) ? 'o' : '.';
            char symbol = board.shipAt(cell).map(ship -> partOf(ship, cell)).orElse(water);
            cells.append(board.at(cell) == Board.Content.HIT ? Character.toUpperCase(symbol) : symbol);
        }
        return new Picture(shown, cells.toString());
    }

    /** A cell of a ship as a {@link Picture} has it before it is hit. */
    public static char partOf(Ship ship, Cell cell) {
        if (ship.length() == 1) {
            return 's';
        }
        int part = cell.equals(ship.bow()) ? 0 : cell.equals(ship.stern()) ? 2 : 1;
        return (ship.isHorizontal() ? "lhr" : "tvb").charAt(part);
    }
}
