package battleship.diagnosis;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.io.Escaper;
import battleship.rules.Setup;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sort of wrong answer.
 *
 * @param clause what goes after "The program"
 * @param about the right answers that it could be given for; none where its situation tells nothing
 */
record Confusion(String clause, Set<Kind> about, Family family) {
    /** Sorts that one fault may well cause together. */
    enum Family {
        DRAWING,
        PLACING,
        HITTING,
        SINKING,
        NAME,
        WINNER,
        DISTANCE,
        CELL,
        COUNT,
        END
    }

    private static final Set<Kind> ON_SHIP = Set.of(Kind.HIT, Kind.SUNK, Kind.WIN);
    private static final Set<Kind> ANSWERS =
            Stream.of(Kind.values()).filter(Kind::isAnswer).collect(Collectors.toSet());

    static final Confusion STOPS = new Confusion("stops answering too early", ANSWERS, Family.END);
    static final Confusion SILENT = new Confusion("prints no answer that can be read", Set.of(), Family.END);
    static final Confusion ONE_OF_A_RUN_MISSING =
            new Confusion("leaves out one of several equal answers in a row", Set.of(), Family.COUNT);
    static final Confusion UNSURE = new Confusion(
            "adds answers or leaves some out, and we cannot tell which of them is for which move where they differ",
            Set.of(),
            Family.END);
    static final Confusion GOES_ON =
            new Confusion("prints more answers than there are moves to answer", Set.of(), Family.END);
    static final Confusion ENDS_EARLY = new Confusion(
            "says that the fleet has been sunk before it has answered the shot that sinks the last ship",
            ANSWERS,
            Family.END);
    static final Confusion SHIP_NOT_DRAWN =
            new Confusion("draws water where there is a ship", Set.of(Kind.ROW), Family.DRAWING);
    static final Confusion WATER_NOT_DRAWN =
            new Confusion("draws a ship where there is water", Set.of(Kind.ROW), Family.DRAWING);

    /** Whether the program's boards differ from the referee's after it, so that its later answers tell little. With sonar none depends on an earlier one. */
    boolean changesTheGame(Setup setup) {
        return setup.sonar() == null && (family == Family.PLACING || family == Family.HITTING);
    }

    /** Whether an answer says the wrong thing, and is not just one too many or too few. */
    boolean isOfOutcome() {
        return family != Family.COUNT && family != Family.END;
    }

    /** What it is an answer to, with a place for the plural's ending. */
    String noun() {
        if (about.equals(ANSWERS)) {
            return "answer%s";
        }
        if (about.size() > 1) {
            return "shot%s on a ship";
        }
        return switch (about.iterator().next()) {
            case ROW -> equals(SHIP_NOT_DRAWN) ? "ship cell%s" : "water cell%s";
            case PLACED -> "legal placement%s";
            case REFUSED -> "illegal placement%s";
            case MISS -> "shot%s at water";
            case SUNK -> "sinking shot%s";
            case WIN -> "winning shot%s";
            default -> "plain hit%s";
        };
    }

    static Confusion ofShape(String clause) {
        return new Confusion(clause, Set.of(), Family.DRAWING);
    }

    static Confusion ofMissing(Statement right) {
        return right.kind() == Kind.END
                ? new Confusion(
                        "does not say that the fleet has been sunk after the last ship sinks", Set.of(), Family.END)
                : new Confusion(
                        "gives no answer where the right one is " + nameOf(right.kind()),
                        Set.of(right.kind()),
                        Family.COUNT);
    }

    /** It is told by the answer that it follows, as it cannot be told which of several equal ones is the extra. */
    static Confusion ofExtra(Statement said, @Nullable Statement previous, Statement next) {
        if (said.kind() == Kind.UNREADABLE) {
            return new Confusion("prints something like an answer where none is due", Set.of(), Family.COUNT);
        }
        return said.kind().isOnShip() && next.kind().isOnShip() && said.kind() != next.kind()
                ? new Confusion(
                        "reports " + nameOf(said.kind()) + " as well as " + nameOf(next.kind())
                                + ", one after the other",
                        Set.of(next.kind()),
                        Family.COUNT)
                : new Confusion(
                        "reports " + nameOf(said.kind()) + " too many"
                                + (previous == null ? "" : " after " + nameOf(previous.kind())),
                        Set.of(),
                        Family.COUNT);
    }

    static Confusion ofWrong(Statement right, Statement said) {
        Kind kind = right.kind();
        // A wording may name the cell in one answer and not in another.
        if (!said.subject().isEmpty()
                && !right.subject().isEmpty()
                && !said.subject().equals(right.subject())) {
            return new Confusion("names another cell than the one that was shot at", ANSWERS, Family.CELL);
        }
        if (kind == said.kind()) {
            return switch (kind) {
                case MISS ->
                    new Confusion(
                            "gives too " + (excess(right, said) > 0 ? "large" : "small") + " a distance",
                            Set.of(kind),
                            Family.DISTANCE);
                case WIN -> new Confusion("names the wrong winner", Set.of(kind), Family.WINNER);
                default -> new Confusion("names the wrong ship", Set.of(Kind.HIT, Kind.SUNK), Family.NAME);
            };
        }
        if (kind.answersPlacement() && said.kind().answersPlacement()) {
            return new Confusion(
                    kind == Kind.PLACED
                            ? "refuses a ship that should be accepted"
                            : "accepts a ship that should be refused",
                    Set.of(kind),
                    Family.PLACING);
        }
        if (kind.isOnShip() && said.kind() == Kind.MISS) {
            return new Confusion("reports a miss for a shot that hits a ship", ON_SHIP, Family.HITTING);
        }
        if (kind == Kind.MISS && said.kind().isOnShip()) {
            return new Confusion("reports a hit where the right answer is a miss", Set.of(kind), Family.HITTING);
        }
        return new Confusion(
                "reports " + nameOf(said.kind()) + " where the right answer is " + nameOf(kind),
                Set.of(kind),
                Family.SINKING);
    }

    /** By how much a distance is too large. */
    static double excess(Statement right, Statement said) {
        return Double.parseDouble(said.value()) - Double.parseDouble(right.value());
    }

    /** "a hit on the carrier". */
    static String meaningOf(Statement statement) {
        String preposition =
                switch (statement.kind()) {
                    case MISS -> " at distance ";
                    case HIT -> " on the ";
                    case SUNK -> " of the ";
                    default -> " for player ";
                };
        return nameOf(statement.kind())
                + (statement.value().isEmpty() ? "" : preposition + Escaper.shortened(statement.value(), 20));
    }

    private static String nameOf(Kind kind) {
        return switch (kind) {
            case PLACED -> "an accepted ship";
            case REFUSED -> "a refused ship";
            case MISS -> "a miss";
            case HIT -> "a hit";
            case SUNK -> "a sinking";
            case WIN -> "a win";
            default -> "the end of the game";
        };
    }
}
