package battleship.engine;

import battleship.format.Batch;
import battleship.format.OutputChunk;
import battleship.format.OutputWriter;
import battleship.rules.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player of a case that is read: its moves come from the dispatcher, and its answers go to the collector as text. */
final class OutputPlayer implements Player {

    private static final int USUAL_LINE = 32;

    private final OutputWriter writer;
    private final Outlet<OutputChunk> outlet;
    private boolean begun;
    private boolean finished;

    OutputPlayer(OutputWriter writer, Outlet<OutputChunk> outlet) {
        this.writer = writer;
        this.outlet = outlet;
    }

    @Override
    public @Nullable Batch onOutcomes(Batch batch, List<Outcome> outcomes) {
        StringBuilder text = new StringBuilder(USUAL_LINE * (outcomes.size() + 1));
        if (!begun) {
            writer.begin(text);
            begun = true;
        }
        OutputChunk chunk = OutputChunk.narrate(batch, outcomes, writer, text);
        finished = chunk.isLast();
        outlet.send(chunk, finished);
        return null;
    }

    @Override
    public boolean hasFinished() {
        return finished;
    }
}
