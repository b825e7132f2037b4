package battleship.program.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Shutdown;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;

/** A few lines of {@code sh} that stay up, and answer each line that they are sent with one of their own. They end with the grader. */
public final class Shell implements AutoCloseable {
    private static final String READY = "ready";

    private final Process process;
    private final BufferedReader answers;

    /** The words that run a script, which gets the words after them as its arguments. */
    public static List<String> command(String name, String script) {
        return List.of("/bin/sh", "-c", "echo " + READY + "\n" + script, name);
    }

    /** Starts a process that runs a {@link #command}, and throws with what it said if it does not get that far. */
    public Shell(ProcessBuilder builder, IOFunction<ProcessBuilder, Process> start) throws IOException {
        this.process = Shutdown.unlessExiting(() -> start.apply(builder));
        this.answers = process.inputReader(UTF_8);
        List<String> complaints = new ArrayList<>();
        for (String line = answers.readLine(); !READY.equals(line); line = answers.readLine()) {
            if (line == null) {
                kill();
                throw new IOException(
                        complaints.isEmpty()
                                ? builder.command().get(0) + " ended without a word"
                                : String.join(" ", complaints));
            }
            complaints.add(line);
        }
    }

    public int pid() {
        return (int) process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Its answer, which is empty if it has ended. */
    public String ask(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            return Objects.requireNonNullElse(answers.readLine(), "");
        } catch (IOException ended) {
            return "";
        }
    }

    public void kill() {
        close();
        process.destroyForcibly();
    }

    /** The end of its input ends it. */
    @Override
    public void close() {
        IOUtils.closeQuietly(process.getOutputStream(), answers);
    }
}
