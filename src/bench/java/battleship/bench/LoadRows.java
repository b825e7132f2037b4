package battleship.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The benchmark's rows for {@code load}. */
record LoadRows(Stopwatch stopwatch) {

    private static final String WARMUP_AND_DURATION = "--warmup 5s --duration 4s";

    void againstBareActors() throws Exception {
        for (int games : new int[] {256, 10_000}) {
            double[] rates = Stopwatch.medians(
                    3,
                    () -> shotsPerSecond(games, 2),
                    () -> bare("replaced", games),
                    () -> bare("endless", games),
                    () -> shotsPerSecond(games, 1));
            Benchmark.print(
                    "load, %,d games: %,.0f shots/s; %.2f of bare actors that are replaced (%,.0f), %.2f of endless ones (%,.0f); --jobs 1: %,.0f",
                    games, rates[0], rates[0] / rates[1], rates[1], rates[0] / rates[2], rates[2], rates[3]);
        }
    }

    void sizes() throws Exception {
        for (int games : new int[] {256, 2560, 10_000, 100_000, 1_000_000}) {
            Stopwatch.Cost cost = load("--concurrent " + games);
            Benchmark.print(
                    "load, %,.0f games: %,.0f shots/s, p99 %.3f ms, %,.0f bytes a game, %.0f errors; in all %s",
                    field("peak_concurrent"),
                    field("shots_per_second"),
                    field("p99"),
                    field("per_game"),
                    field("errors"),
                    cost);
        }
    }

    /** The short run shows what the heap gains just once, as the code that plays is first used. */
    void soak() throws Exception {
        for (String duration : new String[] {"10s", "5m"}) {
            load("--concurrent 10000 --duration " + duration);
            Benchmark.print(
                    "load for %s: %,.0f games, %.0f errors; live heap %,.0f bytes at the start, %,.0f at the end",
                    duration, field("games_completed"), field("errors"), field("start"), field("end"));
        }
    }

    private double shotsPerSecond(int games, int jobs) throws Exception {
        load("--concurrent " + games + " --jobs " + jobs + " " + WARMUP_AND_DURATION);
        return field("shots_per_second");
    }

    private Stopwatch.Cost load(String flags) throws Exception {
        return stopwatch.cost("JAVA_OPTS= exec $B load --json load.json " + flags, 0);
    }

    /** It goes through the launcher, to get the same options for Java; the main class, coming first, wins over the jar. */
    private double bare(String kind, int games) throws Exception {
        stopwatch.time("JAVA_OPTS='-cp %s battleship.load.BareActors %s %d 5 4' $B load > bare"
                .formatted(Benchmark.classPath(), kind, games));
        return Double.parseDouble(Files.readString(stopwatch.folder().resolve("bare")));
    }

    /** The first number of this name in the last report. */
    private double field(String name) throws IOException {
        Matcher number = Pattern.compile('"' + name + "\": ([\\d.]+)")
                .matcher(Files.readString(stopwatch.folder().resolve("load.json")));
        if (!number.find()) {
            throw new IOException("the report has no " + name);
        }
        return Double.parseDouble(number.group(1));
    }
}
