package battleship.program.scheduler;

import battleship.io.text.Bytes;
import battleship.program.cache.CacheKey;
import battleship.program.process.RunResult;
import java.io.IOException;

/** What a program is given in one run of the scheduler, and what is kept of it. It takes place on the program's worker. */
public interface Exchange {
    /** Waits for the run. The result's output is whatever this kind of exchange records. */
    RunResult runOn(ReadyProgram program) throws IOException;

    /** Adds all that decides the result, beside the program and its limits. */
    void addTo(CacheKey key) throws IOException;

    /** Whether the result shows that our side of the exchange failed, which it may not do another time. */
    default boolean hasFailed(RunResult result) throws IOException {
        return false;
    }

    /** The program gets the whole input at once, and all that it prints is kept. */
    record WholeInput(Bytes input) implements Exchange {
        @Override
        public RunResult runOn(ReadyProgram program) throws IOException {
            return program.runner().run(program.spec(), input, program.limits());
        }

        @Override
        public void addTo(CacheKey key) throws IOException {
            key.bytes(input);
        }
    }
}
