package battleship.bench.mutation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Measures a generated suite by the share it catches of the mutants that 5,000 cases tell from a plain solution.
 * Arguments choose formats and columns by name; all are measured if none is named.
 */
public final class MutationBenchmark {
    private static final int REFERENCE_CASES = 5000;
    private static final int REFERENCE_SEED = 1000;
    private static final int SUITE_CASES = 60;
    private static final List<Integer> SEEDS = List.of(1, 2, 3, 4, 5);

    private static final List<String> FORMATS = List.of("solo", "sonar", "duel");
    private static final List<String> COLUMNS = List.of("plain", "cover");
    private static final List<String> FLAGS = List.of("--list", "--list-indistinguishable");
    private static final Map<String, List<Class<?>>> SOLUTIONS = Map.of(
            "solo", List.of(SoloOnGrid.class, SoloWithShips.class),
            "sonar", List.of(SonarByRings.class, SonarByTable.class),
            "duel", List.of(DuelOnGrids.class, DuelWithShips.class));

    private MutationBenchmark() {}

    public static void main(String[] args) throws InterruptedException, ReflectiveOperationException {
        List<String> arguments = List.of(args);
        for (String argument : arguments) {
            if (!FORMATS.contains(argument) && !COLUMNS.contains(argument) && !FLAGS.contains(argument)) {
                fail("no argument " + argument + "; there are " + FORMATS + ", " + COLUMNS + " and " + FLAGS);
            }
        }
        try {
            for (String format : chosen(FORMATS, arguments)) {
                MutationReport report = measure(format, chosen(COLUMNS, arguments));
                report.printFigures(format);
                if (arguments.contains("--list")) {
                    report.printSurvivors();
                }
                if (arguments.contains("--list-indistinguishable")) {
                    report.printIndistinguishable();
                }
            }
        } catch (IOException e) {
            fail(e.getMessage());
        }
    }

    private static MutationReport measure(String format, List<String> columns)
            throws IOException, InterruptedException, ReflectiveOperationException {
        Map<MutantFate.Draw, List<SuiteFiles.Example>> measured = new HashMap<>();
        for (int seed : SEEDS) {
            for (String column : columns) {
                List<String> flags = column.equals("cover") ? List.of("--cover") : List.of();
                measured.put(new MutantFate.Draw(column, seed), SuiteFiles.generate(format, SUITE_CASES, seed, flags));
            }
        }
        List<SuiteFiles.Example> reference = SuiteFiles.generate(format, REFERENCE_CASES, REFERENCE_SEED, List.of());
        List<MutantFate> fates = new ArrayList<>();
        for (Class<?> solution : SOLUTIONS.get(format)) {
            fates.addAll(MutantFate.ofEveryMutant(solution, reference, measured));
        }
        return new MutationReport(columns, SEEDS, fates);
    }

    private static List<String> chosen(List<String> all, List<String> arguments) {
        List<String> named = all.stream().filter(arguments::contains).toList();
        return named.isEmpty() ? all : named;
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
