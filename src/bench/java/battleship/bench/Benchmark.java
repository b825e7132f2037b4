package battleship.bench;

import battleship.support.NaiveModel;
import battleship.support.RandomCases;
import battleship.support.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Measures the figures of docs/performance.md, each beside its baseline. Arguments choose rows by name. */
public final class Benchmark {

    private static final String RELEASE = "b3b299c";
    private static final int DISTINCT_CASES = 3000;

    private interface Row {
        void measure() throws Exception;
    }

    private final Tree tree;
    private final Stopwatch stopwatch;

    private Benchmark(Tree tree) {
        this.tree = tree;
        this.stopwatch = new Stopwatch(tree.root());
    }

    public static void main(String[] args) throws Exception {
        Benchmark benchmark = new Benchmark(new Tree(Files.createTempDirectory("battleship-benchmark-")));
        Map<String, Row> rows = new LinkedHashMap<>();
        rows.put("start", benchmark::start);
        rows.put("duel", benchmark::largeDuel);
        rows.put("grade", benchmark::grade);
        rows.put("out", benchmark::saved);
        ProgramRows programs = new ProgramRows(benchmark.stopwatch, benchmark.tree);
        rows.put("program", programs::manyCases);
        rows.put("class", programs::wholeClass);
        rows.put("java", programs::java);
        rows.put("python", programs::python);
        rows.put("diagnosis", programs::diagnosis);
        TournamentRows tournament = new TournamentRows(benchmark.stopwatch, benchmark.tree);
        rows.put("moves", tournament::moves);
        rows.put("league", tournament::league);
        rows.put("tenfold", benchmark::tenfold);
        LoadRows load = new LoadRows(benchmark.stopwatch);
        rows.put("load", load::againstBareActors);
        rows.put("million", load::sizes);
        rows.put("soak", load::soak);
        WorkerRows workers = new WorkerRows(benchmark.stopwatch, benchmark.tree);
        rows.put("workers", workers::speedUp);
        rows.put("ceiling", () -> workers.ceiling(benchmark.cases(100)));
        try {
            // It returns once the class archive is made.
            benchmark.stopwatch.time("$B --version 3>&1 | cat");
            for (String name : args.length == 0 ? rows.keySet() : List.of(args)) {
                rows.getOrDefault(name, () -> print("no row %s; there are %s", name, rows.keySet()))
                        .measure();
            }
        } finally {
            benchmark.stopwatch.time("rm -r \"$PWD\"");
        }
    }

    private void start() throws Exception {
        tree.with("case.in", RandomCases.solo(new Random(1), 100))
                .with("Hello.java", "class Hello { public static void main(String[] a) { System.out.println(1); } }");
        stopwatch.time(
                "javac Hello.java && mkdir release && git -C \"${B%/*}\" archive " + RELEASE + " | tar x -C release");
        double[] s = stopwatch.medians(101, "java Hello", "$B < case.in", "release/battleship < case.in");
        print(
                "One case from stdin: %.3f s, %s %.3f s: %.2f of its time; hello-world %.3f s",
                s[1], RELEASE, s[2], s[1] / s[2], s[0]);
    }

    private void largeDuel() throws Exception {
        tree.with("duel.in", RandomCases.duel(new Random(1), 10_000, 1_000_000));
        double[] s = stopwatch.medians(3, "$B < duel.in");
        print("A duel with n = 10,000 and a million commands: %.1f s", s[0]);
    }

    private void grade() throws Exception {
        String large = cases(100_000);
        double[] s = stopwatch.medians(
                5,
                "java -XX:ActiveProcessorCount=2 -cp " + classPath() + " " + PlainReader.class.getName() + " " + large,
                "$B grade -j2 " + large,
                "$B grade -j1 " + large);
        print(
                "grade, 100,000 cases: %.1f s, a plain reader %.2f s: %.1f times its time; --jobs 1: %.1f s",
                s[1], s[0], s[1] / s[0], s[2]);
    }

    private void saved() throws Exception {
        String large = cases(100_000);
        double[] s = Stopwatch.medians(
                3,
                () -> afresh("cp -r " + large + " out"),
                () -> afresh("$B run --out out -j2 " + large),
                () -> afresh("$B run --out out -j1 " + large));
        print(
                "run --out, 100,000 cases: %.1f s, cp -r %.1f s: %.2f times its time; --jobs 1: %.1f s",
                s[1], s[0], s[1] / s[0], s[2]);
    }

    /** Earlier outputs are moved aside, since ext4 is slow to make files just after as many were deleted. */
    private double afresh(String command) throws Exception {
        stopwatch.time("sync");
        double seconds = stopwatch.time(command);
        stopwatch.time("mv out done-$$");
        return seconds;
    }

    private void tenfold() throws Exception {
        for (int moves : new int[] {100, 1000}) {
            tree.with("case.in", RandomCases.duel(new Random(1), 10, moves));
            print("One case of %,d moves: %s", moves, stopwatch.cost("exec $B < case.in", 0));
        }
        for (int count : new int[] {100_000, 1_000_000}) {
            print("grade, %,d cases: %s", count, stopwatch.cost("exec $B grade " + cases(count), 0));
            print("run --out, %,d cases: %s", count, stopwatch.cost("exec $B run --out out-$$ " + cases(count), 0));
        }
        for (int count : new int[] {2000, 20_000}) {
            print(
                    "--program cat, %,d cases: %s",
                    count, stopwatch.cost("exec $B grade --program cat --sandbox off " + cases(count), 1));
        }
    }

    /** A folder of inputs, written on first use: the formats in turn, at the size of the judges' own tests. */
    private String cases(int count) throws Exception {
        String folder = "cases-" + count;
        if (!Files.exists(tree.root().resolve(folder))) {
            writeCases(folder, count);
            stopwatch.time("sync");
        }
        return folder + "/inputs";
    }

    private void writeCases(String folder, int count) {
        Random random = new Random(1);
        List<String> cases = IntStream.range(0, DISTINCT_CASES)
                .mapToObj(i -> switch (i % 3) {
                    case 0 -> RandomCases.solo(random, 100);
                    case 1 -> RandomCases.sonar(random, 50);
                    default -> RandomCases.duel(random, 10, 60);
                })
                .toList();
        List<String> answers = cases.stream().map(NaiveModel::answer).toList();
        for (int i = 0; i < count; i++) {
            tree.with(folder + "/inputs/" + i + ".in", cases.get(i % DISTINCT_CASES))
                    .with(folder + "/outputs/" + i + ".out", answers.get(i % DISTINCT_CASES));
        }
    }

    static String classPath() {
        return Path.of("target/battleship.jar").toAbsolutePath() + ":"
                + Path.of("target/test-classes").toAbsolutePath();
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
