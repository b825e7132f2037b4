package battleship.engine;

import battleship.format.Batch;
import battleship.format.Narrator;
import battleship.format.Passage;
import battleship.rules.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player of a case that is read: its moves come from the dispatcher, and its answers go to the collector as text. */
final class Narration implements Player {

    private static final int USUAL_LINE = 32;

    private final Narrator narrator;
    private final Outlet<Passage> outlet;
    private boolean begun;
    private boolean finished;

    Narration(Narrator narrator, Outlet<Passage> outlet) {
        this.narrator = narrator;
        this.outlet = outlet;
    }

    @Override
    public @Nullable Batch hear(Batch batch, List<Outcome> outcomes) {
        StringBuilder text = new StringBuilder(USUAL_LINE * (outcomes.size() + 1));
        if (!begun) {
            narrator.begin(text);
            begun = true;
        }
        Passage passage = Passage.narrate(batch, outcomes, narrator, text);
        finished = passage.isLast();
        outlet.send(passage, finished);
        return null;
    }

    @Override
    public boolean hasFinished() {
        return finished;
    }
}
