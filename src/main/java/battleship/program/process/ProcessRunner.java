package battleship.program.process;

import battleship.io.text.Bytes;
import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;

/** Runs commands under limits. Safe for several threads. */
public interface ProcessRunner extends AutoCloseable {
    int MOST_PROCESSES = 256;

    /** Waits for the run. An {@link IOException} is our failure; whatever the program did is in the result. */
    RunResult run(ProcessSpec spec, Bytes input, Limits limits) throws IOException;

    /** Work with a command whose runs it starts and closes itself. */
    interface Dialogue<T> {
        T hold(IOSupplier<Connection> start) throws IOException;
    }

    /** Returns what comes of the dialogue. It is held a second time if the machine may have spoilt one of its runs. */
    <T> T talk(ProcessSpec spec, Limits limits, Dialogue<T> dialogue) throws IOException;

    SandboxKind sandbox();

    /** Ends what was kept for later runs. */
    @Override
    void close();
}
