package battleship.game.play;

import battleship.io.message.FileMessage;
import java.util.List;

/** The output for one batch of moves: whole lines, each ending in LF. */
public record OutputChunk(String text, List<FileMessage> warnings, Ending ending) {}
