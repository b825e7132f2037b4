package battleship.engine;

import battleship.format.BadInput;
import battleship.format.CaseReader;
import battleship.format.Narrator;
import battleship.format.Passage;

/** A case for the referee to play, and the sink for its answers. The last passage says how the case ended. */
public non-sealed interface Match extends Job, Sink<Passage> {

    /** Opens the case. It is called once, off the actors' threads, and may block. */
    Opening open() throws BadInput;

    record Opening(CaseReader reader, Narrator narrator) {}
}
