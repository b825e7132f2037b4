package battleship.grade.diagnosis;

import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.finding.Sentences;
import battleship.grade.diagnosis.finding.Verifier;
import battleship.grade.diagnosis.finding.WrongMove;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.grade.diagnosis.proof.CrashFindings;
import battleship.grade.diagnosis.proof.Experiments;
import battleship.grade.diagnosis.proof.Proofs;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the evidence on one program in case order, and draws the findings from it. */
public final class Diagnoser {
    /** So many failed cases are examined, and as many that passed. */
    private static final int MOST_CASES = 150;

    /** Likewise, so that long cases do not fill the heap. */
    private static final int MOST_MOVES = 20_000;

    private final List<Evidence> failed = new ArrayList<>();
    private final List<Evidence> passed = new ArrayList<>();
    private final CrashFindings crashes = new CrashFindings();

    private boolean isWhole = true;

    public void record(Evidence evidence) {
        if (evidence.crash() != null) {
            crashes.add(evidence.crash(), evidence);
        }
        if (evidence.sample() != null) {
            List<Evidence> kept = evidence.sample().passed() ? passed : failed;
            isWhole &= kept.size() < MOST_CASES && kept.add(evidence);
        }
    }

    public boolean hasCrashes() {
        return !crashes.isEmpty();
    }

    /** The first case in which an outcome is proved wrong. */
    public Optional<GameRecord> firstWrongCase() {
        return failed.stream()
                .filter(Evidence::wrongOutcome)
                .map(one -> Objects.requireNonNull(one.sample()).game().get())
                .findFirst();
    }

    /** The cause comes before its effects: that nothing is an answer, then logic, a line that nothing explains, crashes and wording. */
    public List<Finding> findings(Experiments experiments) {
        List<Finding> findings = new ArrayList<>();
        if (!failed.isEmpty()) {
            Stream.concat(runsOf(failed).stream(), runsOf(passed).stream())
                    .collect(Collectors.groupingBy(Run::format, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(runs -> findings.addAll(findingsIn(runs, experiments)));
        }
        findings.addAll(crashes.findings(experiments));
        findings.sort(Comparator.comparing((Finding one) -> !(one.claim() instanceof Claim.NoAnswer))
                .thenComparing(one -> one.claim() instanceof Claim.FirstDifference ? Finding.Kind.LOGIC : one.kind()));
        return findings;
    }

    private List<Run> runsOf(List<Evidence> kept) {
        List<Run> runs = new ArrayList<>();
        int moves = 0;
        for (Iterator<Evidence> next = kept.iterator(); next.hasNext() && moves < MOST_MOVES; ) {
            runs.add(next.next().toRun(true));
            moves += runs.get(runs.size() - 1).game.moves().size();
        }
        isWhole &= runs.size() == kept.size();
        return runs;
    }

    private List<Finding> findingsIn(List<Run> runs, Experiments experiments) {
        Verifier verifier = new Verifier(runs);
        List<Finding> findings = new ArrayList<>();
        for (Proof proof : Proofs.in(runs, experiments)) {
            if (verifier.passes(proof)) {
                findings.add(findingOf(proof, runs, findings.isEmpty()));
            }
        }
        return findings;
    }

    /** The first finding shows its wrong move on the board, unless it is a mistake that explains it. */
    private Finding findingOf(Proof proof, List<Run> runs, boolean leads) {
        Witness first = proof.first();
        Run run = first.run();
        String text = new Sentences(proof, runs).text();
        return new Finding(
                proof.claim(),
                isWhole || proof.claim() instanceof Claim.KnownMistake
                        ? text
                        : text + " Only " + Messages.count(runs.size(), "case") + " were examined.",
                proof.mistake(),
                new Finding.Example(
                        run.name,
                        first.move().map(run.format()::textOf).orElse(""),
                        first.start() == Pairing.NONE ? 0 : run.lineAt(first.start()),
                        Escaper.shortened(first.printed(), 200),
                        first.expected()),
                leads && proof.claim() instanceof Claim.WrongAnswers ? WrongMove.boardOf(first) : List.of());
    }
}
