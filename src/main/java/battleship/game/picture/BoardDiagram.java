package battleship.game.picture;

import battleship.game.format.Explainer;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Draws a board with a move marked. Of a large board it draws the part around the move. */
record BoardDiagram(Explainer explainer, Explainer.Moment moment, Set<Cell> misses) {

    /** The legend calls what is marked by this name. */
    List<String> lines(String marked) {
        Viewport shown = Viewport.of(moment);
        int side = shown.side();
        int top = shown.top();
        int left = shown.left();
        int labelWidth = explainer.rowName(top + side - 1).length();
        int width = Math.max(3, explainer.columnName(left + side - 1).length() + 1);
        List<String> lines = new ArrayList<>();
        String name = explainer.boardName(moment.move().board());
        if (side < moment.board().size()) {
            lines.add((name.isEmpty() ? "The board" : name) + ", around the move");
        } else if (!name.isEmpty()) {
            lines.add(name);
        }
        StringBuilder header = new StringBuilder(" ".repeat(labelWidth));
        for (int column = left; column < left + side; column++) {
            header.append(padded(explainer.columnName(column), width));
        }
        lines.add(header.toString());
        for (int row = top; row < top + side; row++) {
            StringBuilder line = new StringBuilder(padded(explainer.rowName(row), labelWidth)).append(' ');
            for (int column = left; column < left + side; column++) {
                line.append(padded(drawn(new Cell(row, column)), width));
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add("# ship  X hit  o miss  [ ] " + marked
                + (moment.outcome() instanceof Outcome.Echo ? "  ( ) nearest" : ""));
        return lines;
    }

    private String drawn(Cell cell) {
        char symbol =
                switch (moment.board().at(cell)) {
                    case SHIP -> '#';
                    case HIT -> 'X';
                    case WATER -> misses.contains(cell) ? 'o' : '.';
                };
        if (moment.move() instanceof Move.Place place
                ? place.ship().covers(cell)
                : cell.equals(((Move.Fire) moment.move()).target())) {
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
