package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;

/** A command that goes on in this process while the test follows its stderr. */
final class Background {
    private static final String END = "";

    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final StringBuilder said = new StringBuilder();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();

    Background(List<String> args) {
        // The console writes each line of stderr in one call.
        OutputStream err = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                lines.add(new String(bytes, offset, length, UTF_8));
            }
        };
        Thread thread = new Thread(() -> {
            exitCode.complete(Main.run(args, new Console(out, err, false, false)));
            lines.add(END);
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** Reads up to the next line that holds this text, and returns it. */
    String await(String text) throws InterruptedException {
        for (String line = lines.take(); !line.equals(END); line = lines.take()) {
            said.append(line);
            if (line.contains(text)) {
                return line;
            }
        }
        throw new AssertionError("it never said '" + text + "', but:\n" + said);
    }

    /** The address that a coordinator says it listens on. */
    String address() throws InterruptedException {
        return await("Listening on ").replaceFirst("(?s)Listening on (\\S+)\\. .*", "$1");
    }

    int exitCode() {
        return exitCode.join();
    }

    /** All of stderr, once it has ended. */
    String said() {
        exitCode();
        return said + String.join("", lines);
    }

    String out() {
        exitCode();
        return out.toString(UTF_8);
    }
}
