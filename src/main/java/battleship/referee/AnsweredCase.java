package battleship.referee;

import battleship.engine.Match;
import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.OutputChunk;
import battleship.io.Console;
import battleship.io.FileMessage;
import battleship.io.Messages;
import battleship.io.UserException;
import battleship.testcase.CaseSource;
import java.io.IOException;
import java.util.function.Consumer;

/** One case of a run: its answers go to a destination, and its warnings and errors to stderr. */
final class AnsweredCase implements Match {

    private final CaseSource source;
    private final Destination destination;
    private final AnswerRun.Options options;
    private final Console console;
    private final Consumer<AnswerStatus> whenDone;
    private boolean unwritable;

    AnsweredCase(
            CaseSource source,
            Destination destination,
            AnswerRun.Options options,
            Console console,
            Consumer<AnswerStatus> whenDone) {
        this.source = source;
        this.destination = destination;
        this.options = options;
        this.console = console;
        this.whenDone = whenDone;
    }

    @Override
    public Opening open() throws BadInputException {
        CaseReader reader = source.read(options.formats());
        return new Opening(reader, reader.format().outputWriter(options.language()));
    }

    @Override
    public void write(OutputChunk chunk) throws IOException {
        if (!unwritable) {
            deliver(chunk);
        }
        for (FileMessage warning : chunk.warnings()) {
            console.printError(warning.asWarning().in(source.shown()));
        }
        if (chunk.isLast()) {
            source.close();
            destination.close();
            whenDone.accept(explain(chunk.ending()));
        }
    }

    private void deliver(OutputChunk chunk) throws IOException {
        try {
            destination.write(chunk.text());
            if (chunk.ending() instanceof Ending.Complete) {
                destination.keep();
            }
        } catch (UserException refusal) {
            console.printError(String.valueOf(refusal.getMessage()));
            destination.close();
            unwritable = true;
        }
    }

    private AnswerStatus explain(Ending ending) {
        if (ending instanceof Ending.Crashed crashed) {
            console.printError(source.shown() + ": " + Messages.fault(crashed.cause()));
            return AnswerStatus.CRASHED;
        }
        if (ending instanceof Ending.Rejected rejected) {
            console.printError(rejected.problem().in(source.shown()));
            return AnswerStatus.REFUSED;
        }
        return unwritable ? AnswerStatus.REFUSED : AnswerStatus.NONE;
    }
}
