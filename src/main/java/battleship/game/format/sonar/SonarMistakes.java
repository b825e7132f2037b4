package battleship.game.format.sonar;

import static battleship.game.format.grid.Misreadings.echoingShots;
import static battleship.game.mistakes.Mistake.printing;

import battleship.game.format.grid.Misreadings;
import battleship.game.mistakes.Deviation;
import battleship.game.mistakes.Deviation.Sighting;
import battleship.game.mistakes.Mistake;
import battleship.game.mistakes.Mistake.Variant;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Metric;
import battleship.game.rules.Orientation;
import battleship.game.rules.Ship;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

final class SonarMistakes {

    private static final List<Mistake> OF_ANY_METRIC = List.of(
            Mistake.of(
                    "header-one-space",
                    "starts the line of column numbers with one space, where there should be two",
                    printing(text -> text.substring(1))),
            Mistake.of(
                    "no-blank-line",
                    "prints no blank line after the board",
                    printing(text -> text.replace("\n\n", "\n"))),
            Mistake.of(
                    "column-10-too-far",
                    "reads column 10 one cell too far right, forgetting to subtract 1 as it does for the others",
                    echoingShots(UnaryOperator.identity(), SonarMistakes::tenTooFar),
                    echoingShots(SonarMistakes::tenTooFar, SonarMistakes::tenTooFar)),
            Mistake.of(
                    "hit-cell-erased",
                    "removes a cell from the board when it is hit, but hit cells still count as ship",
                    overlooking(seen -> seen.board().at(seen.cell()) == Board.Content.HIT)),
            Mistake.of(
                    "phantom-at-a1",
                    "starts its search with a1 as the nearest cell so far, as if a ship were always there",
                    imagining(new Ship(new Cell(0, 0), 1, Orientation.HORIZONTAL))));

    private static final List<Mistake> OF_CHEBYSHEV = List.of(
            new Mistake(
                    "ring-side-missed",
                    "searches outwards in squares, but never looks at one of the square's four sides",
                    false,
                    Stream.of(
                                    blindTo("top", -1, 0),
                                    blindTo("bottom", 1, 0),
                                    blindTo("left", 0, -1),
                                    blindTo("right", 0, 1))
                            .flatMap(variants -> variants)
                            .toList()),
            Mistake.of(
                    "ring-cut-at-edge",
                    "skips cells that are on the board when the square that it searches sticks out over an edge",
                    overlooking(seen -> onSideThatOverhangs(seen, false)),
                    overlooking(seen -> onSideThatOverhangs(seen, true))),
            Mistake.of(
                    "manhattan-distance",
                    "adds the row and column differences, but the distance is the larger of the two",
                    measuring(seen -> Math.abs(seen.down()) + Math.abs(seen.right()))),
            euclidean("the larger"));

    private static final List<Mistake> OF_MANHATTAN = List.of(
            Mistake.of(
                    "chebyshev-distance",
                    "takes the larger of the row and column differences, but the distance is their sum",
                    measuring(Sighting::ring)),
            euclidean("the sum"));

    private static final Mistake FIRST_CELL_ONLY = Mistake.of(
            "first-cell-only",
            "measures the distance to each ship's first cell, and not to its nearest",
            overlooking(seen -> !seen.cell().equals(seen.ship().bow())));

    private SonarMistakes() {}

    static List<Mistake> of(Metric metric) {
        return Stream.of(
                        OF_ANY_METRIC,
                        metric == Metric.CHEBYSHEV ? OF_CHEBYSHEV : OF_MANHATTAN,
                        List.of(FIRST_CELL_ONLY, Misreadings.TEN_AS_ONE, Misreadings.SWAPPED))
                .flatMap(List::stream)
                .toList();
    }

    private static Mistake euclidean(String distance) {
        return Mistake.of(
                "euclidean-distance",
                "measures in a straight line, but the distance is " + distance + " of the row and column differences",
                inAStraightLine(Math::floor),
                inAStraightLine(Math::rint),
                inAStraightLine(Math::ceil));
    }

    private static Cell tenTooFar(Cell cell) {
        return cell.column() == 9 ? new Cell(cell.row(), 10) : cell;
    }

    private static Variant overlooking(Predicate<Sighting> overlooked) {
        return () -> new Deviation() {
            @Override
            public boolean overlooks(Sighting seen) {
                return overlooked.test(seen);
            }
        };
    }

    private static Variant imagining(Ship phantom) {
        return () -> new Deviation() {
            @Override
            public List<Ship> imaginedShips() {
                return List.of(phantom);
            }
        };
    }

    private static Variant measuring(ToIntFunction<Sighting> distance) {
        return () -> new Deviation() {
            @Override
            public int measure(Sighting seen, int usually) {
                return distance.applyAsInt(seen);
            }
        };
    }

    private static Variant inAStraightLine(DoubleUnaryOperator rounding) {
        return measuring(seen ->
                (int) rounding.applyAsDouble(Math.sqrt(seen.down() * seen.down() + seen.right() * seen.right())));
    }

    /** Never looks at the side of a ring that lies in this direction, with its corners or without. */
    private static Stream<Variant> blindTo(String side, int down, int right) {
        return Stream.of(true, false)
                .map(andItsCorners -> Mistake.withDetail("It is the " + side + " side.", overlooking(seen -> {
                    boolean onSide = seen.down() * down + seen.right() * right == seen.ring();
                    return onSide && (andItsCorners || Math.abs(seen.down()) != Math.abs(seen.right()));
                })));
    }

    /** Whether every side of the ring that holds the cell starts, or if asked ends, off the board. */
    private static boolean onSideThatOverhangs(Sighting seen, boolean atEitherEnd) {
        int ring = seen.ring();
        Cell shot = seen.shot();
        boolean rowsCut = shot.column() < ring
                || (atEitherEnd && shot.column() + ring >= seen.board().size());
        boolean columnsCut = shot.row() < ring
                || (atEitherEnd && shot.row() + ring >= seen.board().size());
        return (Math.abs(seen.down()) < ring || rowsCut) && (Math.abs(seen.right()) < ring || columnsCut);
    }
}
