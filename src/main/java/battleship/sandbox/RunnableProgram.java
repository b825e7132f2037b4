package battleship.sandbox;

import java.io.IOException;
import java.util.function.BooleanSupplier;

/** A program that can be run under limits, on this machine or another. Safe for several threads. */
public interface RunnableProgram {

    /** Runs it on this input. One that ran out of time gets no second run once the result is not {@code stillWanted}. */
    RunResult run(byte[] input, BooleanSupplier stillWanted) throws IOException;
}
