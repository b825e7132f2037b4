package battleship.report.gradebook;

import battleship.report.gradebook.MoodleWorksheet.Lock;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * What becomes of the points for one row.
 *
 * @param mark what its cell held
 */
record CellEntry(Roster.Row row, String mark, BigDecimal points, Action action) {
    enum Action {
        FILLED,
        /** The cell had these points already. */
        AGREED,
        REPLACED,
        KEPT_NUMBER,
        /** Such as EX, for a student who is excused. */
        KEPT_TEXT,
        LOCKED,
        PERHAPS_LOCKED
    }

    static CellEntry of(Roster.Row row, BigDecimal points, PointsColumn column, boolean replaceMarks) {
        String mark = column.markIn(row);
        return new CellEntry(row, mark, points, action(mark, points, column.lockOf(row), replaceMarks));
    }

    private static Action action(String mark, BigDecimal points, Lock lock, boolean replaceMarks) {
        Optional<BigDecimal> number = CellNumber.of(mark);
        if (number.isPresent() && number.get().compareTo(points) == 0) {
            return Action.AGREED;
        }
        if (lock == Lock.LOCKED) {
            return Action.LOCKED;
        }
        if (number.isEmpty()) {
            return mark.isEmpty() ? Action.FILLED : Action.KEPT_TEXT;
        }
        if (!replaceMarks) {
            return Action.KEPT_NUMBER;
        }
        return lock == Lock.OPEN ? Action.REPLACED : Action.PERHAPS_LOCKED;
    }

    boolean isWritten() {
        return action == Action.FILLED || action == Action.REPLACED;
    }
}
