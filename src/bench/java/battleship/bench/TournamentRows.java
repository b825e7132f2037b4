package battleship.bench;

import static battleship.bench.Benchmark.print;

import battleship.support.Tree;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The rows in which bots play. The bot is the example in C, which spends next to no time on a move. */
record TournamentRows(Stopwatch stopwatch, Tree tree) {
    private static final int GAMES = 10_000;

    /** The whole command is timed, with its start, the compiler, the yardsticks and the coach. Only the two bots' moves count. */
    void moves() throws Exception {
        bots("two", 2);
        stopwatch.time("gcc -O2 -o sweeper two/0.c");
        double[] s = Stopwatch.medians(
                3,
                () -> stopwatch.time(
                        "java -cp " + Benchmark.classPath() + " " + PipeLoop.class.getName() + " ./sweeper " + GAMES),
                () -> stopwatch.time(
                        "$B tournament --submissions two --seed 1 --jobs 2 --json moves.json --games " + GAMES));
        double moves = 0;
        for (JsonNode bot : new ObjectMapper().readTree(tree.read("moves.json")).get("bots")) {
            moves += bot.get("built_in").asBoolean() ? 0 : bot.get("mean_shots").asDouble() * GAMES;
        }
        double loop = 2 * GAMES * 100 / s[0];
        print(
                "Two sandboxed C bots: %,.0f moves/s, a plain loop %,.0f: %.2f of its rate",
                moves / s[1], loop, moves / s[1] / loop);
    }

    void league() throws Exception {
        bots("thirty", 30);
        for (int games : new int[] {1000, 10_000}) {
            String command = "exec $B tournament --submissions thirty --html league.html --games " + games;
            print("30 C bots on %,d games: %s", games, stopwatch.cost(command, 0));
        }
    }

    private void bots(String folder, int count) throws IOException {
        String source = Files.readString(Path.of("examples/bots/sweeper.c"));
        for (int bot = 0; bot < count; bot++) {
            tree.with(folder + "/" + bot + ".c", source + "// " + bot + "\n");
        }
    }
}
