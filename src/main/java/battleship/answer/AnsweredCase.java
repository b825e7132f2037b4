package battleship.answer;

import battleship.engine.player.PlayableCase;
import battleship.engine.runtime.Job;
import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.parsing.BadInputException;
import battleship.game.play.Ending;
import battleship.game.play.OutputChunk;
import battleship.io.error.UserException;
import battleship.suite.testcase.CaseSource;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;

/** One case of a run. The collector writes its answers to a destination, and its warnings and errors to stderr. */
final class AnsweredCase implements Job {
    private final AnswerRun run;
    private final CaseSource source;
    private final List<Format> formats;
    private final Destination destination;
    private final Consumer<AnswerStatus> whenDone;
    private boolean unwritable;

    AnsweredCase(
            AnswerRun run,
            CaseSource source,
            List<Format> formats,
            Destination destination,
            Consumer<AnswerStatus> whenDone) {
        this.run = run;
        this.source = source;
        this.formats = formats;
        this.destination = destination;
        this.whenDone = whenDone;
    }

    @Override
    public CompletionStage<IORunnable> start(Output collector) {
        PlayableCase playable = new PlayableCase() {
            @Override
            public OpenedCase open() throws BadInputException {
                CaseReader reader = source.read(formats);
                reader.format().warningFor(run.language()).ifPresent(run.console()::printErrorOnce);
                return new OpenedCase(reader, run.language());
            }

            @Override
            public CompletionStage<?> write(OutputChunk chunk) {
                return collector.send(() -> deliver(chunk));
            }
        };
        return run.engine().play(playable).thenApply(last -> () -> finish(last));
    }

    private void deliver(OutputChunk chunk) throws IOException {
        try {
            if (!unwritable) {
                destination.write(chunk.text());
                if (chunk.ending() instanceof Ending.Complete) {
                    destination.keep();
                }
            }
        } catch (UserException e) {
            run.console().printError(e.getMessage());
            destination.close();
            unwritable = true;
        }
        chunk.warnings()
                .forEach(warning -> run.console().printError(warning.asWarning().in(source.shown())));
    }

    private void finish(OutputChunk last) throws IOException {
        deliver(last);
        source.close();
        destination.close();
        Optional<String> failure = Ending.failureOf(last.ending(), source.shown());
        failure.ifPresent(run.console()::printError);
        if (last.ending() instanceof Ending.Crashed) {
            whenDone.accept(AnswerStatus.CRASHED);
        } else {
            whenDone.accept(failure.isPresent() || unwritable ? AnswerStatus.REFUSED : AnswerStatus.ANSWERED);
        }
    }
}
