package battleship.format;

import battleship.rules.Outcome;
import battleship.text.Note;
import java.util.List;

/** The output for one batch of moves: whole lines, each ending in LF. */
public record Passage(String text, List<Note> warnings, Ending ending) {

    public boolean isLast() {
        return !(ending instanceof Ending.More);
    }

    /** A case's end with nothing more to print. */
    public static Passage only(Ending ending) {
        return new Passage("", List.of(), ending);
    }

    /**
     * Narrates a batch up to its end, the game's end or a move that has no answer.
     *
     * @param text what the passage starts with; the answers are added to it
     */
    public static Passage narrate(Batch batch, List<Outcome> outcomes, Narrator narrator, StringBuilder text) {
        Ending ending = batch.ending();
        try {
            for (int i = 0; i < outcomes.size() && !narrator.isOver(); i++) {
                narrator.tell(batch.turns().get(i), outcomes.get(i), text);
            }
            if (narrator.isOver()) {
                ending = Ending.COMPLETE;
            }
        } catch (BadInput bad) {
            ending = new Ending.Rejected(bad.note());
        }
        return new Passage(text.toString(), batch.warnings(), ending);
    }
}
