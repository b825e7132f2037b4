package battleship.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** A process in the background, whose stderr can be followed line by line. */
public final class Running implements AutoCloseable {

    private final Process process;
    private final BufferedReader errors;
    private final StringBuilder said = new StringBuilder();

    public Running(ProcessBuilder builder) throws IOException {
        process = builder.start();
        errors = process.errorReader(UTF_8);
    }

    /** Reads up to the next line that holds this text, and returns it. */
    public String await(String text) throws IOException {
        for (String line = errors.readLine(); line != null; line = errors.readLine()) {
            said.append(line).append('\n');
            if (line.contains(text)) {
                return line;
            }
        }
        throw new IOException("it never said '" + text + "', but:\n" + said);
    }

    /** The address that a coordinator says it listens on. */
    public String address() throws IOException {
        return await("Listening on ").replaceFirst("Listening on (\\S+)\\. .*", "$1");
    }

    public long pid() {
        return process.pid();
    }

    public void signal(String name) throws Exception {
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid()).start().waitFor();
    }

    public boolean endsWithin(long millis) throws InterruptedException {
        return process.waitFor(millis, TimeUnit.MILLISECONDS);
    }

    public int exitCode() throws InterruptedException {
        return process.waitFor();
    }

    /** All of stderr, once it has ended. */
    public String said() {
        errors.lines().forEach(line -> said.append(line).append('\n'));
        return said.toString();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
