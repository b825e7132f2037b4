package battleship.engine;

import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.OutputChunk;
import battleship.format.OutputWriter;

/** A case for the referee to play, and the sink for its answers. The last passage says how the case ended. */
public non-sealed interface Match extends Job, Sink<OutputChunk> {

    /** Opens the case. It is called once, off the actors' threads, and may block. */
    Opening open() throws BadInputException;

    record Opening(CaseReader reader, OutputWriter writer) {}
}
