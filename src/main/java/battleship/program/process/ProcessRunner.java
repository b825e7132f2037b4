package battleship.program.process;

import battleship.io.text.Bytes;
import java.io.IOException;

/** Runs commands under limits. Safe for several threads. */
public interface ProcessRunner extends AutoCloseable {
    int MOST_PROCESSES = 256;

    /** Waits for the run. An {@link IOException} is our failure; whatever the program did is in the result. */
    RunResult run(ProcessSpec spec, Bytes input, Limits limits) throws IOException;

    SandboxKind sandbox();

    /** Ends what was kept for later runs. */
    @Override
    void close();
}
