package battleship.game.format.duel;

import battleship.game.format.CaseGenerator.BuiltCase;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.rules.Move;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The built cases. Each is written for player 1 and horizontal ships, and also comes with both of those swapped. */
final class DuelBuiltCases {

    /** Name, board size and commands, in which "p" places and "a" attacks. */
    private static final String WRITTEN = """
            smallest-board | 1 | p 1 2 0 0 H, p 1 1 0 1 H, p 1 1 0 0 H, p 1 1 0 0 V, p 2 1 0 0 H, a 1 0 0
            win-takes-every-ship | 5 | p 1 1 4 4 H, p 2 1 0 1 H, p 2 2 2 1 H, a 1 0 1, a 1 1 0, a 1 2 2, a 1 2 1
            boards-are-separate | 4 | p 1 2 0 0 H, p 2 2 0 0 V, a 1 0 1, a 2 1 0, a 1 1 0, a 2 0 1, a 2 0 0
            ships-as-long-as-the-board | 3 | p 2 4 0 0 H, p 2 3 0 1 H, p 2 3 0 0 H, p 2 3 2 0 H, a 1 0 2, a 1 1 2, a 1 2 2
            ships-in-corners | 6 | p 2 2 0 0 H, p 2 2 0 4 H, p 2 2 5 0 H, p 2 2 5 4 H, a 1 0 0, a 1 0 5, a 1 5 0, a 1 5 5
            ships-along-edges | 6 | p 2 2 0 2 H, p 2 2 5 2 H, p 2 2 2 0 H, p 2 2 3 4 H, a 1 0 3, a 1 5 3, a 1 2 0, a 1 3 5
            single-cells-in-corners | 3 | p 2 1 0 0 H, p 2 1 0 2 H, p 2 1 2 0 H, p 2 1 2 2 H, a 1 2 2, a 1 0 0, a 1 2 0, a 1 0 2
            overhang-by-one-and-more | 5 | p 1 3 0 3 H, p 1 2 4 4 H, p 1 5 2 4 H, p 1 6 1 0 H, p 1 99 3 0 H, p 1 3 0 2 H
            start-off-the-board | 4 | p 1 2 0 -1 H, p 1 1 1 -1 H, p 1 2 -1 0 H, p 1 1 0 4 H, p 1 2 4 0 H, p 1 1 4 4 H, p 1 4 0 0 H, p 1 4 3 0 H
            crossing-at-every-cell | 7 | p 1 3 2 3 V, p 1 3 2 3 H, p 1 3 2 2 H, p 1 3 2 1 H, p 1 3 3 3 H, p 1 3 3 2 H, p 1 3 3 1 H, p 1 3 4 3 H, p 1 3 4 2 H, p 1 3 4 1 H
            overlap-in-line | 7 | p 1 3 1 2 H, p 1 3 1 2 H, p 1 3 1 0 H, p 1 3 1 4 H, p 1 1 1 3 H, p 1 5 1 1 H, p 1 2 1 0 H, p 1 2 1 5 H
            touching-is-allowed | 5 | p 2 2 2 1 H, p 2 2 1 1 H, p 2 2 2 3 H, p 2 1 3 0 H, p 2 2 3 2 V, a 1 2 1, a 1 2 2, a 1 2 3
            overlapping-ship-leaves-nothing | 5 | p 2 1 1 2 H, p 2 4 1 0 H, a 1 1 0, a 1 1 3, p 2 1 1 1 H, a 1 1 1, a 1 1 2
            overhanging-ship-leaves-nothing | 4 | p 2 1 3 0 H, p 2 3 0 2 H, a 1 0 2, p 2 1 0 3 H, a 1 1 0, a 1 0 3, a 1 3 0
            placing-after-attacks | 4 | p 2 2 0 0 H, a 1 0 0, p 2 1 2 2 H, p 1 1 3 3 H, a 1 0 1, a 2 0 0, a 1 2 2
            repeated-misses-and-near-misses | 5 | p 2 2 2 1 H, a 1 2 0, a 1 2 0, a 1 2 3, a 1 1 1, a 1 3 2, a 1 2 2, a 1 2 1
            large-board | 200 | p 1 200 199 0 H, p 2 2 199 198 H, p 2 2 198 199 H, p 2 1 1 11 H, p 2 1 11 1 H, a 2 199 199, a 1 1 11, a 1 199 199, a 1 199 198, a 1 11 1
            two-digit-rows-and-columns | 13 | p 2 1 1 11 H, p 2 10 12 0 H, p 2 1 10 1 H, a 1 11 1, a 1 1 2, a 1 1 0, a 1 10 1, a 1 1 11
            open-repeated-hit | 3 | p 2 2 0 0 H, a 1 0 0, a 1 0 0, a 1 0 1
            open-attacks-off-the-board-and-on-no-ships | 3 | a 1 0 0, p 2 3 2 0 H, a 1 -1 0, a 1 2 -1, a 1 3 0, a 1 2 3
            open-placing-over-attacked-cells | 3 | p 2 2 0 0 H, a 1 0 0, a 1 2 2, p 2 2 0 0 V, p 2 1 2 2 H, a 1 2 2
            open-commands-after-a-win | 3 | p 2 1 0 0 H, a 1 0 0, a 1 1 1, p 2 1 2 2 H, a 1 2 2
            open-ships-without-length | 3 | p 1 0 1 1 H, p 1 -1 1 1 H, p 1 1 1 1 H
            """;

    static final Set<String> EXTREME = Set.of("smallest-board", "large-board", "no-commands", "full-board");

    private DuelBuiltCases() {}

    static List<BuiltCase> of(Format format) {
        List<BuiltCase> builtCases = new ArrayList<>();
        WRITTEN.lines().map(line -> line.split(" \\| ", -1)).forEach(parts -> {
            String commands = parts[2].replace("p ", "place ").replace("a ", "attack ");
            GameRecord game = GameRecord.of(format, parts[1] + " " + parts[2].split(",", -1).length + " " + commands);
            builtCases.add(new BuiltCase(parts[0], game));
            builtCases.add(new BuiltCase(
                    parts[0] + "-mirrored",
                    game.with(
                            game.moves().stream().map(DuelBuiltCases::mirrored).toList())));
        });
        builtCases.add(new BuiltCase("no-commands", GameRecord.of(format, "5 0")));
        builtCases.add(new BuiltCase("full-board", GameRecord.of(format, fullBoard(12))));
        return builtCases;
    }

    /** The other player's move, with rows for columns. */
    private static Move mirrored(Move move) {
        if (move instanceof Move.Fire fire) {
            return new Move.Fire(1 - move.board(), fire.target().transposed());
        }
        Ship ship = ((Move.Place) move).ship();
        return new Move.Place(1 - move.board(), ship.turned().movedTo(ship.bow().transposed()));
    }

    /** Every cell is a ship of its own, and all are sunk. */
    private static String fullBoard(int n) {
        List<String> cells =
                IntStream.range(0, n * n).mapToObj(i -> i / n + " " + i % n).toList();
        return n + " " + 2 * cells.size()
                + cells.stream().map(cell -> " place 1 1 " + cell + " V").collect(Collectors.joining())
                + cells.stream().map(cell -> " attack 2 " + cell).collect(Collectors.joining());
    }
}
