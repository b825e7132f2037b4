package battleship.io.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.OutputClosedException;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stdout, stderr and a status line that keeps out of their way. Nothing is buffered, so their order holds. */
public final class Console {

    private static final String ERASE_LINE = "\r\u001B[K";
    private static final String NO_WRAP = "\u001B[?7l";
    private static final String WRAP = "\u001B[?7h";

    private final OutputStream out;
    private final OutputStream err;
    private final boolean colour;
    private final boolean statusLine;
    private final Set<String> said = new HashSet<>();
    private volatile boolean statusShown;
    private volatile boolean muted;
    private @Nullable IOException stdoutFailure;

    /**
     * A console on two streams.
     *
     * @param colour stdout takes colour
     * @param statusLine stderr is a terminal that can redraw a line
     */
    public Console(OutputStream out, OutputStream err, boolean colour, boolean statusLine) {
        this.out = out;
        this.err = err;
        this.colour = colour;
        this.statusLine = statusLine;
    }

    /**
     * Writes to stdout, as it is.
     *
     * @throws OutputClosedException if nobody reads it any more
     */
    public synchronized void print(String text) throws IOException {
        clearStatus();
        try {
            if (!muted) {
                out.write(text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw OutputClosedException.isCauseOf(e)
                    ? new OutputClosedException(e)
                    : new IOException("stdout cannot be written: " + Messages.reason(e), e);
        }
    }

    /** Writes a line of a report, which is safe already. The work goes on if that fails, for the files' sake. */
    public synchronized void printLine(String text) {
        try {
            if (stdoutFailure == null) {
                print(text + "\n");
            }
        } catch (IOException e) {
            stdoutFailure = e;
        }
    }

    /** Throws if lines were lost that somebody wanted, as on a full disk. */
    public synchronized void requireAllPrinted() throws IOException {
        if (stdoutFailure != null && !(stdoutFailure instanceof OutputClosedException)) {
            throw stdoutFailure;
        }
    }

    public void printLine(Colour as, String text) {
        printLine(paint(as, text));
    }

    /** Writes one line to stderr. It may hold anything that a user wrote. */
    public synchronized void printError(String message) {
        clearStatus();
        toStderr(Escaper.of(message) + "\n");
    }

    /** The same, for a message that many cases may give. */
    public synchronized void printErrorOnce(String message) {
        if (said.add(message)) {
            printError(message);
        }
    }

    /** Drops all later output. It takes no lock, since a writer may be stuck on a full pipe. */
    public void mute() {
        if (statusShown) {
            toStderr(ERASE_LINE);
        }
        muted = true;
    }

    /** Writes a last line to stderr, even when muted, and like {@link #mute} takes no lock. */
    public void printLastError(String message) {
        write(Escaper.of(message) + "\n");
    }

    public String paint(Colour as, String text) {
        return colour ? as.paint(text) : text;
    }

    public boolean hasStatusLine() {
        return statusLine;
    }

    /** Shows a line that is safe already, on a terminal only, until anything else is written. */
    public synchronized void showStatus(String status) {
        if (statusLine) {
            toStderr(ERASE_LINE + NO_WRAP + status + WRAP);
            statusShown = true;
        }
    }

    synchronized void clearStatus() {
        if (statusShown) {
            toStderr(ERASE_LINE);
            statusShown = false;
        }
    }

    private void toStderr(String text) {
        if (!muted) {
            write(text);
        }
    }

    private void write(String text) {
        try {
            err.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            // There is nowhere left to report it.
        }
    }
}
