package battleship.diagnosis;

import battleship.format.GameRecord;
import battleship.io.Messages;
import battleship.rules.Move;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds up a program's crashes, and tells each sort once: what it means, and how far the program had got. It rests on no reading. */
final class CrashFindings {
    private static final int MOST_TOLD = 3;
    private static final int MOST_SORTS = 100;

    /** Runs that ended alike. The example is the first that can be examined and that did not get to the end, if any. */
    private record Runs(Evidence example, long count, boolean allRight) {
        Runs plus(Runs more) {
            boolean isBetter = more.example.sample() != null
                    && (example.sample() == null || (example.gameRight() && !more.example.gameRight()));
            return new Runs(isBetter ? more.example : example, count + more.count, allRight && more.allRight);
        }
    }

    private final Map<Crash, Runs> runs = new LinkedHashMap<>();

    void add(Crash crash, Evidence evidence) {
        if (runs.size() < MOST_SORTS || runs.containsKey(crash)) {
            runs.merge(crash, new Runs(evidence, 1, evidence.gameRight()), Runs::plus);
        }
    }

    boolean isEmpty() {
        return runs.isEmpty();
    }

    List<Finding> findings(Experiments experiments) {
        return runs.entrySet().stream()
                .sorted(Comparator.comparingLong(sort -> -sort.getValue().count()))
                .limit(MOST_TOLD)
                .map(sort -> finding(sort.getKey(), sort.getValue(), experiments))
                .toList();
    }

    private static Finding finding(Crash crash, Runs runs, Experiments experiments) {
        Run run = runs.example().sample() == null ? null : runs.example().toRun(true);
        Claim.Progress progress = runs.allRight()
                ? Claim.Progress.EVERY_ANSWER_RIGHT
                : run == null ? Claim.Progress.UNKNOWN : progressOf(run);
        boolean isEarly = run != null
                && !runs.example().gameRight()
                && 2 * run.output.lines().count() < run.due.size();
        String text = "In " + Messages.count(runs.count(), "case")
                + (runs.allRight() ? " every answer is right, and then" : "") + " the program " + crash.what() + "."
                + crash.explained(isEarly);
        if (run == null) {
            return new Finding(new Claim.Crashed(crash, progress), runs.count(), text, null, null, List.of());
        }
        Optional<Move> cause = runs.example().gameRight() || crash.atLimit() || crash.isPastTheInput()
                ? Optional.empty()
                : moveThatCrashes(crash, run.game, experiments);
        String move = cause.map(run.format()::textOf).orElse("");
        List<String> details = Stream.of(
                        cause.map(one -> "it crashes on " + Sentences.nameOf(one, run.format())),
                        Optional.of("its output is right until then")
                                .filter(words -> progress == Claim.Progress.RIGHT_SO_FAR),
                        Optional.of("it has printed nothing by then")
                                .filter(words -> progress == Claim.Progress.NOTHING_PRINTED && cause.isEmpty()))
                .flatMap(Optional::stream)
                .toList();
        return new Finding(
                new Claim.Crashed(crash, progress),
                runs.count(),
                text
                        + (details.isEmpty()
                                ? ""
                                : " " + Sentences.inCase(run) + ", " + String.join(", and ", details) + "."),
                null,
                new Finding.Example(run.name, move, 0, "", ""),
                List.of());
    }

    private static Claim.Progress progressOf(Run run) {
        if (run.output.isEmpty()) {
            return Claim.Progress.NOTHING_PRINTED;
        }
        return run.game.answer(run.language).startsWith(run.output)
                ? Claim.Progress.RIGHT_SO_FAR
                : Claim.Progress.UNKNOWN;
    }

    /**
     * Halves the case until one move makes the difference: it crashes with that move, and not without. A crash loses what is
     * still in a buffer, so the output is no guide.
     */
    private static Optional<Move> moveThatCrashes(Crash crash, GameRecord game, Experiments experiments) {
        int fewest = Math.max(1, game.format().fleetSize());
        int passing = fewest - 1;
        int failing = game.moves().size();
        while (failing - passing > 1) {
            int moves = (passing + failing) / 2;
            Evidence trial = experiments.run(List.of(game.with(game.moves().subList(0, moves)))).stream()
                    .findFirst()
                    .orElse(null);
            if (trial == null || (trial.crash() != null && trial.crash().atLimit())) {
                return Optional.empty();
            }
            if (crash.equals(trial.crash())) {
                failing = moves;
            } else {
                passing = moves;
            }
        }
        // No shorter case can be made than the shortest, so its last move may be innocent.
        return failing > fewest ? Optional.of(game.moves().get(failing - 1)) : Optional.empty();
    }
}
