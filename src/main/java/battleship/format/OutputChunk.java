package battleship.format;

import battleship.io.FileMessage;
import battleship.rules.Outcome;
import java.util.List;

/** The output for one batch of moves: whole lines, each ending in LF. */
public record OutputChunk(String text, List<FileMessage> warnings, Ending ending) {

    public boolean isLast() {
        return !(ending instanceof Ending.More);
    }

    /** A case's end with nothing more to print. */
    public static OutputChunk only(Ending ending) {
        return new OutputChunk("", List.of(), ending);
    }

    /**
     * Narrates a batch up to its end, the game's end or a move that has no answer.
     *
     * @param text what the passage starts with; the answers are added to it
     */
    public static OutputChunk narrate(Batch batch, List<Outcome> outcomes, OutputWriter writer, StringBuilder text) {
        Ending ending = batch.ending();
        try {
            for (int i = 0; i < outcomes.size() && !writer.isOver(); i++) {
                writer.write(batch.turns().get(i), outcomes.get(i), text);
            }
            if (writer.isOver()) {
                ending = Ending.COMPLETE;
            }
        } catch (BadInputException bad) {
            ending = new Ending.Rejected(bad.note());
        }
        return new OutputChunk(text.toString(), batch.warnings(), ending);
    }
}
