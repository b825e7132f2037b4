package battleship.game.play;

import battleship.game.parsing.Turn;
import battleship.io.message.FileMessage;
import java.util.List;

/** The moves of a case that were ready to be played together. */
public record Batch(List<Turn> turns, List<FileMessage> warnings, Ending ending) {}
