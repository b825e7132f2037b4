package battleship.format.duel;

import static battleship.format.Mistake.onHits;
import static battleship.format.Mistake.playing;
import static battleship.format.Mistake.printing;

import battleship.format.Mistake;
import battleship.format.Mistake.Variant;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Ship;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

final class DuelMistakes {

    static final List<Mistake> ALL = List.of(
            Mistake.of(
                    "attacks-own-board",
                    "aims an attack at the attacker's own board, and not at the other player's",
                    playing((real, move) -> real.play(move instanceof Move.Fire ? on(1 - move.board(), move) : move))),
            Mistake.of(
                    "wrong-winner",
                    "names the player who was sunk as the winner, and not the attacker",
                    printing(text -> text.replace("1 wins", "? wins")
                            .replace("2 wins", "1 wins")
                            .replace("?", "2"))),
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
                    placing((board, ship) -> leavingCells(board, ship, true)),
                    placing((board, ship) -> leavingCells(board, ship, false))),
            Mistake.of(
                    "overlap-first-cell-only",
                    "looks for an overlap at a ship's first cell only",
                    placing(DuelMistakes::checkingTheBow)),
            Mistake.of(
                    "shared-board",
                    "keeps both players' ships on one board, but each has their own",
                    playing((real, move) -> real.play(on(0, move)))),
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

    private static Variant placing(BiFunction<Board, Ship, Outcome> misplace) {
        return playing((real, move) ->
                move instanceof Move.Place place ? misplace.apply(real.board(move), place.ship()) : real.play(move));
    }

    private static Variant refusingAtTheEdge(BiPredicate<Ship, Integer> refused) {
        return placing(
                (board, ship) -> refused.test(ship, board.size() - 1) ? Outcome.DOES_NOT_FIT : board.place(ship));
    }

    private static Outcome overhanging(Board board, Ship ship) {
        if (ship.fitsOn(board.size())) {
            return board.place(ship);
        }
        boolean wholeShipOverhangs = ship.length() == 1 && ship.cell(-1).isOn(board.size());
        return wholeShipOverhangs
                ? Outcome.PLACED
                : board.place(new Ship(ship.bow(), ship.length() - 1, ship.orientation()));
    }

    private static Outcome leavingCells(Board board, Ship ship, boolean alsoAtTheEdge) {
        Outcome outcome = board.place(ship);
        if (outcome instanceof Outcome.Overlap || (alsoAtTheEdge && outcome instanceof Outcome.DoesNotFit)) {
            int offset = 0;
            while (offset < ship.length() && mark(board, ship, offset)) {
                offset++;
            }
        }
        return outcome;
    }

    private static Outcome checkingTheBow(Board board, Ship ship) {
        Outcome outcome = board.place(ship);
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
