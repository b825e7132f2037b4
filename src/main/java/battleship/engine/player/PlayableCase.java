package battleship.engine.player;

import battleship.game.format.CaseReader;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.play.GameStepper;
import battleship.game.play.OutputChunk;
import battleship.game.wording.Language;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** A case for the engine to play, and what becomes of its output. */
public interface PlayableCase {
    record OpenedCase(CaseReader reader, GameStepper stepper) {
        public OpenedCase(CaseReader reader, Language language) {
            this(reader, reader.format().stepper(language));
        }
    }

    /** Opens the case. It is called once, on the blocking pool. */
    OpenedCase open() throws BadInputException, IOException;

    /** Takes the moves that the next chunk answers. It is called on the game's thread, and must not block. */
    default void onPlayed(List<Turn> turns) {}

    /** Takes a chunk of output other than the last, and must not block. The case is read on once the stage completes. */
    CompletionStage<?> write(OutputChunk chunk);
}
