package battleship.run;

import battleship.cases.Refusal;
import battleship.engine.Match;
import battleship.engine.Source;
import battleship.format.BadInput;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.Passage;
import battleship.terminal.Screen;
import battleship.text.Note;
import battleship.text.Words;
import java.io.IOException;
import java.util.function.Consumer;

/** One case of a run: its answers go to a destination, and its warnings and errors to stderr. */
final class Answering implements Match {

    private final Source source;
    private final Destination destination;
    private final Run.Options options;
    private final Screen screen;
    private final Consumer<Trouble> whenDone;
    private boolean unwritable;

    Answering(Source source, Destination destination, Run.Options options, Screen screen, Consumer<Trouble> whenDone) {
        this.source = source;
        this.destination = destination;
        this.options = options;
        this.screen = screen;
        this.whenDone = whenDone;
    }

    @Override
    public Opening open() throws BadInput {
        CaseReader reader = source.read(options.formats());
        return new Opening(reader, reader.format().narrator(options.language()));
    }

    @Override
    public void write(Passage passage) throws IOException {
        if (!unwritable) {
            deliver(passage);
        }
        for (Note warning : passage.warnings()) {
            screen.tell(warning.asWarning().in(source.shown()));
        }
        if (passage.isLast()) {
            source.close();
            destination.close();
            whenDone.accept(explain(passage.ending()));
        }
    }

    private void deliver(Passage passage) throws IOException {
        try {
            destination.write(passage.text());
            if (passage.ending() instanceof Ending.Complete) {
                destination.keep();
            }
        } catch (Refusal refusal) {
            screen.tell(String.valueOf(refusal.getMessage()));
            destination.close();
            unwritable = true;
        }
    }

    private Trouble explain(Ending ending) {
        if (ending instanceof Ending.Crashed crashed) {
            screen.tell(source.shown() + ": " + Words.fault(crashed.cause()));
            return Trouble.CRASHED;
        }
        if (ending instanceof Ending.Rejected rejected) {
            screen.tell(rejected.problem().in(source.shown()));
            return Trouble.REFUSED;
        }
        return unwritable ? Trouble.REFUSED : Trouble.NONE;
    }
}
