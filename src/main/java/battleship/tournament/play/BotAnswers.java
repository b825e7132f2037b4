package battleship.tournament.play;

import battleship.game.parsing.Grid;
import battleship.game.rules.Cell;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import battleship.io.message.Escaper;
import battleship.tournament.board.GameRules;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a bot's line. A cell and a direction are spelt as in {@code solo}, and nothing else may stand on the line. */
final class BotAnswers {
    private static final String CELL = "(?i)([a-z])0*(\\d{1,9})";
    private static final Pattern SHOT = Pattern.compile(CELL);
    private static final Pattern PLACEMENT = Pattern.compile(CELL + "[\\s,;]+(?:(h|horizontal)|v|vertical)");

    private BotAnswers() {}

    static Cell cell(String line, GameRules rules) throws ForfeitException {
        Cell cell = cellIn(matched(SHOT, line, "a cell such as `D5`"));
        if (!cell.isOn(rules.size())) {
            throw new ForfeitException(
                    Forfeit.Cause.OFF_THE_BOARD,
                    "shoots off the board",
                    "There it answers " + Escaper.inBackticks(line) + ", and the cells run from "
                            + Grid.extent(rules.size()) + ".");
        }
        return cell;
    }

    /** The ship may lie off the board. */
    static Ship ship(String line, int length) throws ForfeitException {
        Matcher placement = matched(PLACEMENT, line, "a cell and a direction, such as `C3 vertical`,");
        return new Ship(
                cellIn(placement), length, placement.group(3) != null ? Orientation.HORIZONTAL : Orientation.VERTICAL);
    }

    private static Matcher matched(Pattern pattern, String line, String due) throws ForfeitException {
        Matcher answer = pattern.matcher(line);
        if (!answer.matches()) {
            throw new ForfeitException(
                    Forfeit.Cause.UNREADABLE_ANSWER,
                    "prints a line that is no answer",
                    "There it prints " + Escaper.inBackticks(line) + " where " + due
                            + " is due. Any other text belongs on stderr.");
        }
        return answer;
    }

    private static Cell cellIn(Matcher answer) {
        return new Cell(Character.toLowerCase(answer.group(1).charAt(0)) - 'a', Integer.parseInt(answer.group(2)) - 1);
    }
}
