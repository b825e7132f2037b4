package battleship.grade.diagnosis.proof;

import battleship.game.rules.Move;
import battleship.game.wording.AnswerLine;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.finding.Sentences;
import battleship.grade.diagnosis.finding.Verifier;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.io.message.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Adds up a program's crashes, and tells each sort once: what it means, and how far the program had got. It rests on no reading. */
public final class CrashFindings {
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

    public void add(Crash crash, Evidence evidence) {
        if (runs.size() < MOST_SORTS || runs.containsKey(crash)) {
            runs.merge(crash, new Runs(evidence, 1, evidence.gameRight()), Runs::plus);
        }
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    public List<Finding> findings(Experiments experiments) {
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
                && 2 * run.output.lines().count() < run.due.size()
                && run.due.stream()
                        .map(AnswerLine::statement)
                        .filter(line -> line.kind().isAnswer())
                        .map(run::textOf)
                        .noneMatch(run.output::contains);
        String text = "In " + Messages.count(runs.count(), "case")
                + (runs.allRight() ? " every answer is right, and then" : "") + " the program " + crash.what() + "."
                + crash.explained(isEarly);
        Claim claim = new Claim.Crashed(crash, progress);
        boolean mayHaveAMove =
                run != null && !runs.example().gameRight() && !crash.atLimit() && !crash.isPastTheInput();
        List<Witness> cuts = run != null && mayHaveAMove ? cutAtTheCrash(run, experiments) : List.of();
        if (run == null
                || !new Verifier(List.of(run))
                        .passes(new Proof(claim, List.of(Witness.of(run)), null, List.of(), cuts))) {
            return new Finding(new Claim.Crashed(crash, Claim.Progress.UNKNOWN), text, null, null, List.of());
        }
        Optional<Move> cause = cuts.stream()
                .findFirst()
                .map(with -> run.game.moves().get(with.run().game.moves().size() - 1));
        List<String> details = new ArrayList<>();
        // Whatever a program does when the game is over needs the last move too.
        boolean isLast = !cuts.isEmpty() && cuts.get(0).run().equals(run);
        cause.ifPresent(move -> details.add("it crashes on " + Sentences.nameOf(move, run.format())
                + (isLast ? ", which is the last, or after it" : "")));
        if (progress == Claim.Progress.RIGHT_SO_FAR) {
            details.add("its output is right until then");
        } else if (progress == Claim.Progress.NOTHING_PRINTED && cause.isEmpty()) {
            details.add("it has printed nothing by then");
        }
        return new Finding(
                claim,
                details.isEmpty()
                        ? text
                        : text + " " + Sentences.inCase(run) + ", " + String.join(", and ", details) + ".",
                null,
                new Finding.Example(run.name, cause.map(run.format()::textOf).orElse(""), 0, "", ""),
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
     * Halves the case until one move makes the difference, and gives the run that ends with that move and the run without it. A crash loses what is
     * still in a buffer, so the output is no guide.
     */
    private static List<Witness> cutAtTheCrash(Run run, Experiments experiments) {
        Run with = run;
        Run without = null;
        for (int passing = Math.max(1, run.format().fleetSize()) - 1;
                with.game.moves().size() - passing > 1; ) {
            int moves = (passing + with.game.moves().size()) / 2;
            List<Evidence> trial =
                    experiments.run(List.of(run.game.with(run.game.moves().subList(0, moves))));
            Run cut = trial.isEmpty() || trial.get(0).sample() == null
                    ? null
                    : trial.get(0).toRun(false);
            if (cut == null || (cut.crash != null && cut.crash.atLimit())) {
                return List.of();
            }
            if (Objects.equals(cut.crash, run.crash)) {
                with = cut;
            } else {
                without = cut;
                passing = moves;
            }
        }
        // If even the shortest case crashes, its last move may be innocent.
        return without == null ? List.of() : List.of(Witness.of(with), Witness.of(without));
    }
}
