package battleship.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Times shell commands in a folder. In them, {@code $B} is the launcher, with a 256 MiB heap. */
record Stopwatch(Path folder) {

    /** The commands' median seconds. They take turns, after one turn that warms the caches, so noise hits all alike. */
    double[] medians(int runs, String... commands) throws Exception {
        double[][] seconds = new double[commands.length][runs];
        for (int run = -1; run < runs; run++) {
            for (int i = 0; i < commands.length; i++) {
                seconds[i][Math.max(run, 0)] = time(commands[i]);
            }
        }
        return Stream.of(seconds)
                .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[runs / 2])
                .toArray();
    }

    double time(String command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT);
        builder.environment().put("B", Path.of("battleship").toAbsolutePath().toString());
        builder.environment().put("JAVA_OPTS", "-Xmx256m");
        long start = System.nanoTime();
        if (builder.start().waitFor() != 0) {
            throw new IOException("failed: " + command);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
