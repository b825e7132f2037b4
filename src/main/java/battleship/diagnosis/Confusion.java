package battleship.diagnosis;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.rules.Cell;
import battleship.rules.Setup;
import org.jspecify.annotations.Nullable;

/**
 * A sort of wrong answer.
 *
 * @param due the kind that is due, and {@code said} the kind that is given. They are both the end of the game where that tells nothing.
 * @param isPaired the answer is known to be for that move. Otherwise it is only the first that differs.
 */
public record Confusion(Sort sort, Kind due, Kind said, boolean isPaired) {
    public enum Sort {
        OTHER_KIND,
        /** The same in words of the program's own, whose kind is only that of the places where they mostly stand. */
        OTHER_WORDS,
        OTHER_CELL,
        OTHER_SHIP,
        OTHER_WINNER,
        TOO_FAR,
        TOO_NEAR,
        SHIP_NOT_DRAWN,
        WATER_NOT_DRAWN,
        TOO_FEW,
        ENDS_EARLY,
        TOO_MANY
    }

    static Confusion of(Sort sort) {
        return new Confusion(sort, Kind.END, Kind.END, true);
    }

    static Confusion of(Pair pair, boolean isPaired) {
        Kind due = pair.due().kind();
        Kind said = pair.said().kind();
        if (pair.namesAnotherCell()) {
            return new Confusion(Sort.OTHER_CELL, Kind.END, Kind.END, isPaired);
        }
        if (due != said && pair.isOwnWords()) {
            return new Confusion(Sort.OTHER_WORDS, due, said, isPaired);
        }
        if (due != said) {
            // Between water and a ship, it does not matter what becomes of the ship.
            boolean ofWater = isPaired && (due == Kind.MISS || said == Kind.MISS);
            return new Confusion(
                    Sort.OTHER_KIND,
                    ofWater && due.isOnShip() ? Kind.HIT : due,
                    ofWater && said.isOnShip() ? Kind.HIT : said,
                    isPaired);
        }
        Sort sort = due == Kind.MISS
                ? excessIn(pair) > 0 ? Sort.TOO_FAR : Sort.TOO_NEAR
                : due == Kind.WIN ? Sort.OTHER_WINNER : Sort.OTHER_SHIP;
        Kind kind = sort == Sort.OTHER_SHIP ? Kind.HIT : due;
        return new Confusion(sort, kind, kind, isPaired);
    }

    /** By how much a distance is too large. */
    static double excessIn(Pair pair) {
        return Double.parseDouble(pair.said().value())
                - Double.parseDouble(pair.due().value());
    }

    /** Whether it could have been the answer where this line is due, or for this cell of it if it is a row. */
    boolean concerns(Statement right, @Nullable Cell cell) {
        Kind kind = right.kind();
        return isPaired
                && switch (sort) {
                    case OTHER_KIND -> kind == due || (said == Kind.MISS && due == Kind.HIT && kind.isOnShip());
                    case OTHER_WORDS -> kind == due;
                    case OTHER_CELL -> kind.isAnswer();
                    case OTHER_SHIP -> kind.isOnShip();
                    case OTHER_WINNER, TOO_FAR, TOO_NEAR -> kind == due;
                    case SHIP_NOT_DRAWN, WATER_NOT_DRAWN ->
                        cell != null
                                && (right.value().charAt(cell.column()) == Statement.SHIP)
                                        == (sort == Sort.SHIP_NOT_DRAWN);
                    case TOO_FEW, ENDS_EARLY, TOO_MANY -> false;
                };
    }

    /** Whether the program's boards may differ from the referee's after it, so that its later answers are no longer faults of their own. */
    boolean changesTheGame(Setup setup) {
        return isOfDrawing() || (setup.sonar() == null && due != said && !(due.isOnShip() && said.isOnShip()));
    }

    boolean isOfDrawing() {
        return sort == Sort.SHIP_NOT_DRAWN || sort == Sort.WATER_NOT_DRAWN;
    }

    /** Whether the two are one sort of fault, whether or not they are paired. */
    boolean isLike(Confusion other) {
        return sort == other.sort
                && (due == said
                        || (coarse(due, said) == coarse(other.due, other.said)
                                && coarse(said, due) == coarse(other.said, other.due)));
    }

    private static Kind coarse(Kind kind, Kind beside) {
        return kind.isOnShip() && beside == Kind.MISS ? Kind.HIT : kind;
    }
}
