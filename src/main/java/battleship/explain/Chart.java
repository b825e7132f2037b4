package battleship.explain;

import battleship.format.Guide;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Draws a board with a move marked. Of a large board it draws the part around the move. */
final class Chart {

    private static final int MOST_SIDE = 12;

    private final Guide guide;
    private final Guide.Moment moment;
    private final Set<Cell> misses;

    Chart(Guide guide, Guide.Moment moment, Set<Cell> misses) {
        this.guide = guide;
        this.moment = moment;
        this.misses = misses;
    }

    List<String> lines() {
        int side = Math.min(MOST_SIDE, moment.board().size());
        int top = firstShown(focus().row(), side);
        int left = firstShown(focus().column(), side);
        int labelWidth = guide.rowName(top + side - 1).length();
        int width = Math.max(3, guide.columnName(left + side - 1).length() + 1);
        List<String> lines = new ArrayList<>();
        String name = guide.boardName(moment.move().board());
        if (!name.isEmpty()) {
            lines.add(name + (side < moment.board().size() ? ", around the move" : ""));
        }
        StringBuilder header = new StringBuilder(" ".repeat(labelWidth));
        for (int column = left; column < left + side; column++) {
            header.append(padded(guide.columnName(column), width));
        }
        lines.add(header.toString());
        for (int row = top; row < top + side; row++) {
            StringBuilder line = new StringBuilder(padded(guide.rowName(row), labelWidth)).append(' ');
            for (int column = left; column < left + side; column++) {
                line.append(padded(drawn(new Cell(row, column)), width));
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add("# ship  X hit  o miss  [ ] this move"
                + (moment.outcome() instanceof Outcome.Echo ? "  ( ) nearest" : ""));
        return lines;
    }

    private Cell focus() {
        if (moment.move() instanceof Move.Place place) {
            if (moment.outcome() instanceof Outcome.Overlap overlap) {
                return overlap.cell();
            }
            boolean overhangs = moment.outcome() instanceof Outcome.DoesNotFit
                    && place.ship().bow().isOn(moment.board().size())
                    && place.ship().length() > 0;
            int size = moment.board().size();
            return overhangs
                    ? place.ship().nearestTo(new Cell(size, size))
                    : place.ship().bow();
        }
        return ((Move.Fire) moment.move()).target();
    }

    private int firstShown(int centre, int side) {
        return (int) Math.max(0, Math.min(moment.board().size() - side, (long) centre - side / 2));
    }

    private String drawn(Cell cell) {
        char symbol =
                switch (moment.board().at(cell)) {
                    case SHIP -> '#';
                    case HIT -> 'X';
                    case WATER -> misses.contains(cell) ? 'o' : '.';
                };
        if (moment.move() instanceof Move.Place place ? place.ship().covers(cell) : cell.equals(focus())) {
            return "[" + symbol + "]";
        }
        boolean nearest =
                moment.outcome() instanceof Outcome.Echo echo && echo.nearest().equals(cell);
        return nearest ? "(" + symbol + ")" : " " + symbol + " ";
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
