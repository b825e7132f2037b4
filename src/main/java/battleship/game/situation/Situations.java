package battleship.game.situation;

import battleship.game.format.GameRecord;
import battleship.game.play.GameState;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a game, and gives each move its situation. */
public final class Situations {
    /** A program that counts from 1 where it should count from 0, or the reverse, answers for one of these. */
    private static final Map<Feature, Cell> NEIGHBOURS = Map.of(
            Feature.SHIP_TO_THE_RIGHT,
            new Cell(0, 1),
            Feature.SHIP_TO_THE_LEFT,
            new Cell(0, -1),
            Feature.SHIP_BELOW,
            new Cell(1, 0),
            Feature.SHIP_ABOVE,
            new Cell(-1, 0),
            Feature.SHIP_BELOW_RIGHT,
            new Cell(1, 1),
            Feature.SHIP_ABOVE_LEFT,
            new Cell(-1, -1));

    private final GameRecord game;
    private final GameState state;
    private final List<Situation> ofMoves = new ArrayList<>();
    private final Set<Move> shots = new HashSet<>();
    private final List<Move.Place> refused = new ArrayList<>();
    private final int[] sunk;
    private final int last;
    private int shotCount;

    public Situations(GameRecord game) {
        this.game = game;
        this.state = new GameState(game.setup());
        this.sunk = new int[game.setup().boards()];
        this.last = game.setup().size() - 1;
        game.moves().forEach(move -> ofMoves.add(play(move)));
    }

    public List<Situation> ofMoves() {
        return ofMoves;
    }

    /** Of a move or, if one is given, of a cell in the drawing of the first board. */
    public Situation of(int move, @Nullable Cell cell) {
        if (cell == null) {
            return ofMoves.get(move);
        }
        Situation situation = new Situation();
        describe(cell, state.board(0), situation);
        return situation;
    }

    private Situation play(Move move) {
        Situation situation = new Situation();
        int number = ofMoves.size();
        situation.set(Feature.FIRST_MOVE, number == 0);
        situation.set(Feature.LAST_MOVE, number == game.moves().size() - 1);
        if (hasOpponent()) {
            situation.set(Feature.BOARD, move.board());
            situation.set(Feature.BOARD_SIZE, game.setup().size());
            situation.set(Feature.SHIPS, state.board(move).fleet().size());
            if (number > 0) {
                situation.set(
                        Feature.SAME_BOARD_AGAIN, game.moves().get(number - 1).board() == move.board());
            }
        }
        if (move instanceof Move.Place place) {
            place(place, situation);
        } else {
            fire((Move.Fire) move, situation);
        }
        return situation;
    }

    private void place(Move.Place place, Situation situation) {
        Ship ship = place.ship();
        Board board = state.board(place);
        List<Cell> cells = IntStream.range(0, Math.min(ship.length(), board.size()))
                .mapToObj(ship::cell)
                .toList();
        long taken = cells.stream().filter(cell -> isShip(board, cell)).count();
        describe(ship, situation);
        situation.set(
                Feature.STARTS_BEFORE_BOARD,
                Math.min(ship.bow().row(), ship.bow().column()) < 0);
        situation.set(
                Feature.STARTS_BEYOND_BOARD,
                Math.max(ship.bow().row(), ship.bow().column()) > last);
        situation.set(Feature.ALONGSIDE_BOARD, isAlongsideBoard(ship));
        if (ship.bow().isOn(board.size()) && ship.length() > 0) {
            situation.set(Feature.OVERHANGS, !ship.fitsOn(board.size()));
            if (!ship.fitsOn(board.size())) {
                situation.set(
                        Feature.OVERHANG,
                        Math.max(ship.stern().row(), ship.stern().column()) - last);
            }
        }
        situation.set(Feature.OVERLAPS, taken > 0);
        if (taken > 0) {
            situation.set(Feature.OVERLAPS_AT_BOW, isShip(board, ship.bow()));
            situation.set(Feature.OVERLAPS_AT_STERN, isShip(board, ship.stern()));
            situation.set(Feature.OVERLAPS_AT_STERN_ONLY, taken == 1 && isShip(board, ship.stern()));
        }
        situation.set(Feature.SHIP_PAST_STERN, isShip(board, ship.cell(ship.length())));
        situation.set(
                Feature.TOUCHES,
                taken == 0 && cells.stream().flatMap(Situations::around).anyMatch(cell -> isShip(board, cell)));
        situation.set(
                Feature.CROSSES_OPPONENT,
                hasOpponent() && cells.stream().anyMatch(cell -> isShip(state.board(1 - place.board()), cell)));
        situation.set(Feature.AFTER_REFUSAL, !refused.isEmpty());
        situation.set(Feature.AFTER_SHOTS, shotCount > 0);
        if (!(state.play(place) instanceof Outcome.Placed)) {
            refused.add(place);
        }
    }

    private void fire(Move.Fire fire, Situation situation) {
        Board board = state.board(fire);
        Cell cell = fire.target();
        describe(cell, board, situation);
        situation.set(Feature.FIRST_SHOT, ++shotCount == 1);
        situation.set(Feature.SHOT_NUMBER, shotCount);
        situation.set(Feature.SHOT_BEFORE, !shots.add(fire));
        situation.set(Feature.SHIPS_SUNK, sunk[fire.board()]);
        if (hasOpponent()) {
            situation.set(Feature.OWN_SHIP, isShip(state.board(1 - fire.board()), cell));
            situation.set(
                    Feature.UNDER_REFUSED,
                    refused.stream()
                            .anyMatch(place -> place.board() == fire.board()
                                    && place.ship().covers(cell)));
        }
        Outcome outcome = state.play(fire);
        if (outcome instanceof Outcome.Hit hit) {
            situation.set(Feature.HIT_BEFORE, hit.repeated());
            situation.set(Feature.SINKS, hit.shipIsSunk());
            situation.set(Feature.SINKS_FLEET, hit.fleetIsSunk());
            situation.set(Feature.INTACT, hit.intactInShip());
            situation.set(Feature.INTACT_IN_FLEET, hit.intactInFleet());
            sunk[fire.board()] += hit.shipIsSunk() && !hit.repeated() ? 1 : 0;
        } else if (outcome instanceof Outcome.Echo echo) {
            NearestCells.describe(
                    board, Objects.requireNonNull(game.setup().sonar()), cell, echo.distance(), situation);
        }
    }

    private void describe(Cell cell, Board board, Situation situation) {
        situation.set(Feature.OFF_BOARD, !cell.isOn(board.size()));
        if (!cell.isOn(board.size())) {
            return;
        }
        situation.set(Feature.ROW, cell.row());
        situation.set(Feature.COLUMN, cell.column());
        situation.set(Feature.LAST_ROW, cell.row() == last);
        situation.set(Feature.LAST_COLUMN, cell.column() == last);
        situation.set(
                Feature.ON_EDGE,
                Math.min(cell.row(), cell.column()) == 0 || Math.max(cell.row(), cell.column()) == last);
        situation.set(Feature.ON_DIAGONAL, cell.row() == cell.column());
        situation.set(Feature.SHIP_IF_SWAPPED, isShip(board, cell.transposed()));
        NEIGHBOURS.forEach((feature, step) -> situation.set(
                feature, isShip(board, new Cell(cell.row() + step.row(), cell.column() + step.column()))));
        Ship ship = board.shipAt(cell).orElse(null);
        if (ship == null) {
            List<Ship> beside = around(cell)
                    .filter(near -> near.isOn(board.size()))
                    .flatMap(near -> board.shipAt(near).stream())
                    .toList();
            situation.set(
                    Feature.PAST_STERN,
                    beside.stream().anyMatch(one -> one.cell(one.length()).equals(cell)));
            situation.set(
                    Feature.BEFORE_BOW,
                    beside.stream().anyMatch(one -> one.cell(-1).equals(cell)));
            return;
        }
        int number = board.fleet().indexOf(ship);
        describe(ship, situation);
        if (number < game.format().wording(Language.EN).ships().size()) {
            situation.set(Feature.SHIP, number);
        }
        situation.set(Feature.FIRST_SHIP, number == 0);
        situation.set(Feature.LAST_SHIP, number == board.fleet().size() - 1);
        situation.set(Feature.FIRST_CELL, cell.equals(ship.bow()));
        situation.set(Feature.LAST_CELL, cell.equals(ship.stern()));
    }

    private void describe(Ship ship, Situation situation) {
        situation.set(Feature.VERTICAL, !ship.isHorizontal());
        situation.set(Feature.LENGTH, ship.length());
        situation.set(Feature.FULL_LENGTH, ship.length() == last + 1);
        if (ship.fitsOn(last + 1)) {
            situation.set(Feature.BOW_ROW, ship.bow().row());
            situation.set(Feature.BOW_COLUMN, ship.bow().column());
            situation.set(
                    Feature.STARTS_ON_FIRST_LINE,
                    Math.min(ship.bow().row(), ship.bow().column()) == 0);
            situation.set(Feature.ENDS_ON_LAST_ROW, ship.stern().row() == last);
            situation.set(Feature.ENDS_ON_LAST_COLUMN, ship.stern().column() == last);
            situation.set(
                    Feature.ENDS_ON_LAST_LINE,
                    Math.max(ship.stern().row(), ship.stern().column()) == last);
        }
    }

    private boolean isAlongsideBoard(Ship ship) {
        Cell bow = ship.isHorizontal() ? ship.bow() : ship.bow().transposed();
        return (bow.row() == -1 || bow.row() == last + 1)
                && bow.column() >= 0
                && ship.length() > 0
                && ship.length() <= last + 1 - bow.column();
    }

    private boolean hasOpponent() {
        return game.setup().boards() > 1;
    }

    private static boolean isShip(Board board, Cell cell) {
        return cell.isOn(board.size()) && board.at(cell) != Board.Content.WATER;
    }

    private static Stream<Cell> around(Cell cell) {
        return IntStream.range(0, 9).mapToObj(i -> new Cell(cell.row() + i / 3 - 1, cell.column() + i % 3 - 1));
    }
}
