package battleship.game.format.duel;

import static battleship.game.mistakes.Mistake.onHits;

import battleship.game.mistakes.Deviation;
import battleship.game.mistakes.Mistake;
import battleship.game.mistakes.Mistake.Variant;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;

final class DuelMistakes {

    static final List<Mistake> ALL = List.of(
            Mistake.of(
                    "attacks-own-board",
                    "answers an attack as if it were aimed at the attacker's own ships, and not at the other player's",
                    Mistake.aiming(move -> move instanceof Move.Fire ? on(1 - move.board(), move) : move)),
            Mistake.of(
                    "wrong-winner",
                    "names the player who was sunk as the winner, and not the attacker",
                    Mistake.stating(right -> List.of(
                            right.kind() == Kind.WIN
                                    ? Statement.of(Kind.WIN, right.value().equals("1") ? "2" : "1")
                                    : right))),
            Mistake.of(
                    "last-cell-refused",
                    "refuses a ship that ends on the last row or column, which does fit",
                    refusingAtTheEdge((ship, last) -> (ship.isHorizontal()
                                    ? ship.stern().column()
                                    : ship.stern().row())
                            == last),
                    refusingAtTheEdge(
                            (ship, last) -> ship.isHorizontal() && ship.stern().column() == last),
                    refusingAtTheEdge(
                            (ship, last) -> !ship.isHorizontal() && ship.stern().row() == last),
                    refusingAtTheEdge((ship, last) ->
                            ship.stern().row() == last || ship.stern().column() == last)),
            Mistake.of(
                    "overhang-allowed",
                    "accepts a ship that sticks out over the edge by one cell",
                    placing(DuelMistakes::overhanging)),
            Mistake.of(
                    "refused-ship-left-behind",
                    "marks a ship's cells while it is still checking them, so a refused ship leaves some on the board",
                    placing((board, ship, usually) -> leavingCells(board, ship, usually.apply(ship), true)),
                    placing((board, ship, usually) -> leavingCells(board, ship, usually.apply(ship), false))),
            Mistake.of(
                    "overlap-first-cell-only",
                    "looks for an overlap at a ship's first cell only",
                    placing(DuelMistakes::checkingTheBow)),
            Mistake.of(
                    "shared-board",
                    "keeps both players' ships on one board, but each has their own",
                    Mistake.aiming(move -> on(0, move))),
            Mistake.of(
                    "any-sinking-wins",
                    "declares a win when one ship sinks, but a win takes all of them",
                    onHits(hit ->
                            new Outcome.Hit(hit.ship(), hit.repeated(), hit.intactInShip(), hit.intactInShip()))));

    private DuelMistakes() {}

    private static Move on(int board, Move move) {
        return move instanceof Move.Place place
                ? new Move.Place(board, place.ship())
                : new Move.Fire(board, ((Move.Fire) move).target());
    }

    private interface Placing {
        Outcome place(Board board, Ship ship, Function<Ship, Outcome> usually);
    }

    private static Variant placing(Placing misplace) {
        return () -> new Deviation() {
            @Override
            public Outcome place(Board board, Ship ship, Function<Ship, Outcome> usually) {
                return misplace.place(board, ship, usually);
            }
        };
    }

    private static Variant refusingAtTheEdge(BiPredicate<Ship, Integer> refused) {
        return placing((board, ship, usually) ->
                refused.test(ship, board.size() - 1) ? Outcome.DOES_NOT_FIT : usually.apply(ship));
    }

    private static Outcome overhanging(Board board, Ship ship, Function<Ship, Outcome> usually) {
        if (ship.fitsOn(board.size())) {
            return usually.apply(ship);
        }
        boolean wholeShipOverhangs = ship.length() == 1 && ship.cell(-1).isOn(board.size());
        return wholeShipOverhangs
                ? Outcome.PLACED
                : usually.apply(new Ship(ship.bow(), ship.length() - 1, ship.orientation()));
    }

    private static Outcome leavingCells(Board board, Ship ship, Outcome outcome, boolean alsoAtTheEdge) {
        if (outcome instanceof Outcome.Overlap || (alsoAtTheEdge && outcome instanceof Outcome.DoesNotFit)) {
            int offset = 0;
            while (offset < ship.length() && mark(board, ship, offset)) {
                offset++;
            }
        }
        return outcome;
    }

    private static Outcome checkingTheBow(Board board, Ship ship, Function<Ship, Outcome> usually) {
        Outcome outcome = usually.apply(ship);
        if (!(outcome instanceof Outcome.Overlap overlap) || overlap.cell().equals(ship.bow())) {
            return outcome;
        }
        for (int offset = 0; offset < ship.length(); offset++) {
            mark(board, ship, offset);
        }
        return Outcome.PLACED;
    }

    /** Takes one cell of the ship, if it is free. */
    private static boolean mark(Board board, Ship ship, int offset) {
        Cell cell = ship.cell(offset);
        return board.place(new Ship(cell, 1, ship.orientation())) instanceof Outcome.Placed;
    }
}
