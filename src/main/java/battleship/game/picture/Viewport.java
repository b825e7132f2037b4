package battleship.game.picture;

import battleship.game.format.Explainer;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;

/** The square of a board that is drawn: all of a small board, and of a large one the part around a cell. */
public record Viewport(int top, int left, int side) {

    private static final int MOST_SIDE = 12;

    static Viewport around(Cell centre, int boardSize) {
        int side = Math.min(MOST_SIDE, boardSize);
        return new Viewport(first(centre.row(), side, boardSize), first(centre.column(), side, boardSize), side);
    }

    static Viewport of(Explainer.Moment moment) {
        int size = moment.board().size();
        Cell focus = focus(moment);
        if (!(moment.outcome() instanceof Outcome.Echo echo)) {
            return around(focus, size);
        }
        // Both the shot and the nearest ship are to be in sight.
        Cell ship = echo.nearest();
        int side = Math.min(size, Math.max(MOST_SIDE, focus.distanceTo(ship) + 2));
        return new Viewport(
                first((focus.row() + ship.row() + 1) / 2, side, size),
                first((focus.column() + ship.column() + 1) / 2, side, size),
                side);
    }

    /** The cell that decides a move's outcome. */
    private static Cell focus(Explainer.Moment moment) {
        if (!(moment.move() instanceof Move.Place place)) {
            return ((Move.Fire) moment.move()).target();
        }
        if (moment.outcome() instanceof Outcome.Overlap overlap) {
            return overlap.cell();
        }
        Ship ship = place.ship();
        int size = moment.board().size();
        boolean overhangs =
                moment.outcome() instanceof Outcome.DoesNotFit && ship.bow().isOn(size) && ship.length() > 0;
        return overhangs ? ship.nearestTo(new Cell(size, size)) : ship.bow();
    }

    private static int first(int centre, int side, int boardSize) {
        return (int) Math.max(0, Math.min(boardSize - side, (long) centre - side / 2));
    }
}
