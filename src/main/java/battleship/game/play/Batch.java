package battleship.game.play;

import battleship.game.parsing.Turn;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Ship;
import battleship.io.message.FileMessage;
import java.util.List;

/** The moves of a case that were ready to be played together. */
public record Batch(List<Turn> turns, List<FileMessage> warnings, Ending ending) {
    /** These ships on the first board, in a game that is not read from text. */
    public static Batch placing(List<Ship> ships) {
        return new Batch(
                ships.stream().map(ship -> new Turn(new Move.Place(0, ship), 0)).toList(), List.of(), Ending.MORE);
    }

    /** One shot at the first board, likewise. */
    public static Batch firingAt(Cell target) {
        return new Batch(List.of(new Turn(new Move.Fire(0, target), 0)), List.of(), Ending.MORE);
    }
}
