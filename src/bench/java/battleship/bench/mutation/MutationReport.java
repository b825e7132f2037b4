package battleship.bench.mutation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Prints the figures of one format, and the mutants behind them. */
record MutationReport(List<String> columns, List<Integer> seeds, List<MutantFate> fates) {

    void printFigures(String format) {
        List<MutantFate> distinguishable =
                fates.stream().filter(MutantFate::distinguishable).toList();
        System.out.printf(
                Locale.ROOT, "%s: %d mutants, %d distinguishable%n", format, fates.size(), distinguishable.size());
        for (String column : columns) {
            List<Long> caught = seeds.stream()
                    .map(seed -> distinguishable.stream()
                            .filter(fate -> fate.caught(column, seed))
                            .count())
                    .toList();
            var shares = caught.stream()
                    .mapToDouble(count -> 100.0 * count / distinguishable.size())
                    .summaryStatistics();
            long beyond = fates.stream()
                    .filter(fate -> !fate.distinguishable()
                            && !seedsWhere(fate, column, true).isEmpty())
                    .count();
            System.out.printf(
                    Locale.ROOT,
                    "  %-5s  lowest %6.2f%%  mean %6.2f%%  caught by seed %s; %d more that the reference misses%n",
                    column,
                    shares.getMin(),
                    shares.getAverage(),
                    caught,
                    beyond);
        }
    }

    void printSurvivors() throws IOException {
        for (String column : columns) {
            for (MutantFate fate : fates) {
                List<Integer> survived = seedsWhere(fate, column, false);
                if (fate.distinguishable() && !survived.isEmpty()) {
                    print("survives " + column + " " + survived, fate.mutation());
                }
            }
        }
    }

    void printIndistinguishable() throws IOException {
        for (MutantFate fate : fates) {
            if (!fate.distinguishable()) {
                print(fate.caughtBy().isEmpty() ? "never caught" : "missed by the reference", fate.mutation());
            }
        }
    }

    private List<Integer> seedsWhere(MutantFate fate, String column, boolean caught) {
        return seeds.stream()
                .filter(seed -> fate.caught(column, seed) == caught)
                .toList();
    }

    private static void print(String outcome, Mutation mutation) throws IOException {
        Path source = Path.of("src/test/java", mutation.solution().getName().replace('.', '/') + ".java");
        System.out.printf(
                Locale.ROOT,
                "  %s: %s:%d, place %d, %s%n      %s%n",
                outcome,
                source.getFileName(),
                mutation.line(),
                mutation.place(),
                mutation.change(),
                Files.readAllLines(source).get(mutation.line() - 1).strip());
    }
}
