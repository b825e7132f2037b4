package battleship.tournament.coach;

import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Orientation;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import battleship.tournament.play.PlayedGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Checks a finding's witness before it is shown. It shares no code with the search that found it: it tries fleets, and has the
 * referee's own board answer the shots.
 */
final class WasteVerifier {
    private static final int MOST_STEPS = 20_000_000;

    private final GameRules rules;
    private final List<Shot> before;
    private final Cell target;
    private final List<Ship> fitting = new ArrayList<>();
    private int steps;

    private WasteVerifier(GameRules rules, List<Shot> shots, int number) {
        this.rules = rules;
        this.before = shots.subList(0, number);
        this.target = rules.cell(shots.get(number).cell());
    }

    /** Whether the game's shot with this number is proved to be wasted in this way. */
    static boolean confirms(Waste waste, PlayedGame game, int number, GameRules rules) {
        WasteVerifier verifier = new WasteVerifier(rules, game.shots(), number);
        boolean repeats = verifier.before.stream()
                .anyMatch(shot -> rules.cell(shot.cell()).equals(verifier.target));
        return switch (waste) {
            case REPEAT -> repeats;
            case IMPOSSIBLE -> !repeats && verifier.noFleetHasOnTarget(ship -> true);
            case ELSEWHERE ->
                !repeats
                        && game.fleet().stream().anyMatch(verifier::isHitAndAfloat)
                        && verifier.noFleetHasOnTarget(verifier::isHitAndAfloat);
        };
    }

    private boolean isHitAndAfloat(Ship ship) {
        long hit = hitCells().filter(ship::covers).count();
        return hit > 0 && hit < ship.length();
    }

    private Stream<Cell> hitCells() {
        return before.stream()
                .filter(Shot::hit)
                .map(shot -> rules.cell(shot.cell()))
                .distinct();
    }

    private boolean noFleetHasOnTarget(Predicate<Ship> kind) {
        for (int length : new TreeSet<>(rules.lengths())) {
            for (int cell = 0; cell < rules.cells(); cell++) {
                for (Orientation orientation : Orientation.values()) {
                    Ship ship = new Ship(rules.cell(cell), length, orientation);
                    if ((length > 1 || ship.isHorizontal()) && givesTheSameAnswers(ship)) {
                        fitting.add(ship);
                    }
                }
            }
        }
        List<Cell> hits = hitCells().toList();
        return fitting.stream()
                .filter(ship -> ship.covers(target) && kind.test(ship))
                .noneMatch(ship -> mayComplete(ship, fitting, rules.lengths(), hits));
    }

    private boolean givesTheSameAnswers(Ship ship) {
        Board board = Board.of(new Setup(1, rules.size()));
        return board.place(ship) instanceof Outcome.Placed
                && before.stream()
                        .filter(shot -> ship.covers(rules.cell(shot.cell())))
                        .allMatch(shot ->
                                shot.equals(Shot.of(shot.cell(), board.fire(rules.cell(shot.cell())), List.of(ship))));
    }

    /** Whether, with this ship, the other lengths can be laid over the other hits. Giving up proves nothing, and so says yes. */
    private boolean mayComplete(Ship ship, List<Ship> free, List<Integer> lengths, List<Cell> hits) {
        List<Integer> others = new ArrayList<>(lengths);
        others.remove((Integer) ship.length());
        List<Cell> open = hits.stream().filter(hit -> !ship.covers(hit)).toList();
        steps += free.size();
        if (others.isEmpty() || steps > MOST_STEPS) {
            return open.isEmpty() || steps > MOST_STEPS;
        }
        List<Ship> left = free.stream()
                .filter(other -> others.contains(other.length()) && rules.allows(ship, other))
                .toList();
        int longest = Collections.max(others);
        return open.stream()
                .map(hit -> left.stream().filter(next -> next.covers(hit)).toList())
                .min(Comparator.comparingInt(List::size))
                .orElseGet(() ->
                        left.stream().filter(next -> next.length() == longest).toList())
                .stream()
                .anyMatch(next -> mayComplete(next, left, others, open));
    }
}
