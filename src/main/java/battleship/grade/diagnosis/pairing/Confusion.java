package battleship.grade.diagnosis.pairing;

import battleship.game.rules.Cell;
import battleship.game.rules.Setup;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A sort of wrong answer.
 *
 * @param due the kind that is due, and {@code said} the kind that is given. They are both the end of the game where that tells nothing.
 */
public record Confusion(Sort sort, Kind due, Kind said) {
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

    public static Confusion of(Sort sort) {
        return new Confusion(sort, Kind.END, Kind.END);
    }

    static Confusion of(Pair pair) {
        Kind due = pair.due().kind();
        Kind said = pair.said().kind();
        if (pair.namesAnotherCell()) {
            return of(Sort.OTHER_CELL);
        }
        if (due != said) {
            return pair.isOwnWords()
                    ? new Confusion(Sort.OTHER_WORDS, due, said)
                    : new Confusion(Sort.OTHER_KIND, beside(said, due), beside(due, said));
        }
        return switch (due) {
            case MISS -> new Confusion(excessIn(pair) > 0 ? Sort.TOO_FAR : Sort.TOO_NEAR, due, due);
            case WIN -> new Confusion(Sort.OTHER_WINNER, due, due);
            default -> new Confusion(Sort.OTHER_SHIP, Kind.HIT, Kind.HIT);
        };
    }

    /** By how much a distance is too large. */
    public static double excessIn(Pair pair) {
        return Double.parseDouble(pair.said().value())
                - Double.parseDouble(pair.due().value());
    }

    /** Whether it could have been the answer where this line is due, or for this cell of it if it is a row. */
    public boolean concerns(Statement right, @Nullable Cell cell) {
        Kind kind = right.kind();
        return switch (sort) {
            case OTHER_KIND -> beside(said, kind) == due;
            case OTHER_CELL -> kind.isAnswer();
            case OTHER_SHIP -> kind.isOnShip();
            case OTHER_WORDS, OTHER_WINNER, TOO_FAR, TOO_NEAR -> kind == due;
            case SHIP_NOT_DRAWN, WATER_NOT_DRAWN ->
                cell != null
                        && (right.value().charAt(cell.column()) == Statement.SHIP) == (sort == Sort.SHIP_NOT_DRAWN);
            case TOO_FEW, ENDS_EARLY, TOO_MANY -> false;
        };
    }

    /** Whether the program's boards may differ from the referee's after it, so that its later answers are no longer faults of their own. */
    public boolean changesTheGame(Setup setup) {
        return sort == Sort.SHIP_NOT_DRAWN
                || sort == Sort.WATER_NOT_DRAWN
                || (setup.sonar() == null && due != said && !(due.isOnShip() && said.isOnShip()));
    }

    /** Between water and a ship, it does not matter what becomes of the ship. */
    private static Kind beside(Kind other, Kind kind) {
        return other == Kind.MISS && kind.isOnShip() ? Kind.HIT : kind;
    }
}
