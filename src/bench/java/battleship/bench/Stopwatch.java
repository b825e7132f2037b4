package battleship.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs shell commands in a folder. In them, {@code $B} is the launcher, with a 256 MiB heap unless they say otherwise. */
record Stopwatch(Path folder) {

    interface Measurement {
        double take() throws Exception;
    }

    /** The peak is the resident memory of the command's first process, so it means something after {@code exec}. */
    record Cost(double seconds, long peakMebibytes) {

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f s, %d MiB", seconds, peakMebibytes);
        }
    }

    /** The commands' median seconds, after one turn that warms the caches. */
    double[] medians(int runs, String... commands) throws Exception {
        for (String command : commands) {
            time(command);
        }
        return medians(
                runs,
                Stream.of(commands)
                        .<Measurement>map(command -> () -> time(command))
                        .toArray(Measurement[]::new));
    }

    /** The measurements take turns, so noise hits all alike. */
    static double[] medians(int runs, Measurement... measurements) throws Exception {
        double[][] values = new double[measurements.length][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < measurements.length; i++) {
                values[i][run] = measurements[i].take();
            }
        }
        return Stream.of(values)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[runs / 2])
                .toArray();
    }

    double time(String command) throws Exception {
        long start = System.nanoTime();
        check(start(command), command, 0);
        return (System.nanoTime() - start) / 1e9;
    }

    Cost cost(String command, int exitCode) throws Exception {
        long start = System.nanoTime();
        Process process = start(command);
        long peak = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakKibibytes(process));
        }
        check(process, command, exitCode);
        return new Cost((System.nanoTime() - start) / 1e9, peak / 1024);
    }

    private Process start(String command) throws IOException {
        return shell(command).redirectError(Redirect.INHERIT).start();
    }

    ProcessBuilder shell(String command) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD);
        builder.environment().put("B", Path.of("battleship").toAbsolutePath().toString());
        builder.environment().put("JAVA_OPTS", "-Xmx256m");
        return builder;
    }

    private static void check(Process process, String command, int expected) throws Exception {
        if (process.waitFor() != expected) {
            throw new IOException("failed: " + command);
        }
    }

    private static long peakKibibytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
