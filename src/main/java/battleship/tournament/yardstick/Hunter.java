package battleship.tournament.yardstick;

import battleship.game.rules.Cell;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Searches the cells in a given order. If it {@code follows} hits, it first tries the four neighbours of each. */
final class Hunter implements Strategy {
    private final GameRules rules;
    private final boolean follows;
    private final Deque<Integer> toTry;
    private final boolean[] tried;

    Hunter(GameRules rules, List<Integer> order, boolean follows) {
        this.rules = rules;
        this.follows = follows;
        this.toTry = new ArrayDeque<>(order);
        this.tried = new boolean[rules.cells()];
    }

    @Override
    public int nextCell() {
        while (tried[toTry.getFirst()]) {
            toTry.removeFirst();
        }
        return toTry.getFirst();
    }

    @Override
    public void learn(Shot shot) {
        tried[shot.cell()] = true;
        if (follows && shot.hit()) {
            int row = rules.cell(shot.cell()).row();
            int column = rules.cell(shot.cell()).column();
            // Opposite neighbours follow each other, which saves a fifth of a shot a game.
            Stream.of(
                            new Cell(row - 1, column),
                            new Cell(row + 1, column),
                            new Cell(row, column - 1),
                            new Cell(row, column + 1))
                    .filter(neighbour -> neighbour.isOn(rules.size()))
                    .forEach(neighbour -> toTry.addFirst(rules.numberOf(neighbour)));
        }
    }
}
