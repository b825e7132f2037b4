package battleship.grade.diagnosis.proof;

import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.pairing.Answer;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.grade.diagnosis.pairing.WordSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses what to tell of one program's runs in one format: the cause first, and little else. */
public final class Proofs {
    private static final int MOST_ON_WORDING = 5;
    private static final int MOST_EXTRA = 2;
    private static final int MOST_SANITIZED = 3;

    private Proofs() {}

    public static List<Proof> in(List<Run> runs, Experiments experiments) {
        List<Witness> silent =
                runs.stream().filter(Run::printedNothing).map(Witness::of).toList();
        List<ReadRun> others =
                ReadRun.of(runs.stream().filter(run -> !run.printedNothing()).toList());
        List<Proof> proofs = new ArrayList<>();
        Proof.of(new Claim.NoOutput(), silent).ifPresent(proofs::add);
        if (others.stream().anyMatch(read -> !read.run.passed)) {
            proofs.addAll(in(new Examination(others, WordSearch.learn(others)), experiments));
        }
        return proofs;
    }

    private static List<Proof> in(Examination scored, Experiments experiments) {
        Optional<Proof> noAnswer = TextProofs.noAnswer(scored);
        if (noAnswer.isPresent()) {
            return List.of(noAnswer.get());
        }
        List<Run> wrong = scored.failed().stream()
                .filter(pairing -> Answer.in(pairing).stream().anyMatch(Answer::isWrong))
                .map(Pairing::run)
                .toList();
        List<Proof> proofs = new ArrayList<>(
                wrong.isEmpty() ? List.of() : LogicProofs.in(withBuiltCases(scored, experiments), experiments));
        Stream<Run> crashed =
                scored.failed().stream().map(Pairing::run).filter(run -> run.crash != null && !run.crash.atLimit());
        memoryFaultIn(Stream.concat(crashed.limit(1), wrong.stream()), experiments)
                .ifPresent(proofs::add);

        List<Proof> ofText = TextProofs.in(scored);
        ofText.stream()
                .filter(proof -> proof.claim().kind() == Finding.Kind.LOGIC)
                .forEach(proofs::add);
        ofText.stream()
                .filter(proof -> proof.claim().kind() == Finding.Kind.WORDING)
                .filter(proof -> !(proof.claim() instanceof Claim.ExtraText)
                        || proofs.stream()
                                        .filter(told -> told.claim() instanceof Claim.ExtraText)
                                        .count()
                                < MOST_EXTRA)
                .limit(MOST_ON_WORDING)
                .forEach(proofs::add);
        TextProofs.unplacedText(scored)
                .filter(proof -> proofs.stream()
                        .noneMatch(told ->
                                told.first().printed().equals(proof.first().printed())))
                .ifPresent(proofs::add);
        if (proofs.stream().noneMatch(told -> told.claim() instanceof Claim.FirstDifference)) {
            Set<Run> explained = Stream.concat(
                            Stream.concat(proofs.stream(), ofText.stream())
                                    .flatMap(proof -> proof.witnesses().stream())
                                    .map(Witness::run),
                            wrong.stream().filter(run -> !proofs.isEmpty()))
                    .collect(Collectors.toSet());
            TextProofs.firstLine(scored, explained).ifPresent(proofs::add);
        }
        TextProofs.kattisAccepts(scored).ifPresent(proofs::add);
        return proofs;
    }

    /** A few failures can fit several mistakes, or one by chance, and the built cases tell them apart. */
    private static Examination withBuiltCases(Examination scored, Experiments experiments) {
        Set<GameRecord> had = scored.runs().stream().map(read -> read.run.game).collect(Collectors.toSet());
        boolean hasOpenCases =
                had.stream().anyMatch(game -> !game.format().validator().allows(game, false));
        List<GameRecord> built = experiments.builtCases(scored.format(), hasOpenCases).stream()
                .filter(game -> !had.contains(game))
                .toList();
        return scored.with(ReadRun.ofTrials(experiments.run(built)));
    }

    private static Optional<Proof> memoryFaultIn(Stream<Run> failing, Experiments experiments) {
        return failing.distinct()
                .limit(MOST_SANITIZED)
                .flatMap(run -> experiments
                        .runSanitized(run.game)
                        .flatMap(SanitizerReport::fault)
                        .map(fault -> new Proof(fault, List.of(Witness.of(run))))
                        .stream())
                .findFirst();
    }
}
