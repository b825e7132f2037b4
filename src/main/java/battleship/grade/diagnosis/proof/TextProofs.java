package battleship.grade.diagnosis.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.mistakes.Mistake;
import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.Gap;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.suite.checker.Checker;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that can be proved of an output's text, as against its outcomes. */
final class TextProofs {
    private TextProofs() {}

    /** The commonest first. */
    static List<Proof> in(Examination seen) {
        return found(seen).stream()
                .map(proof -> named(proof, seen))
                .sorted(Comparator.comparingInt(proof -> -proof.witnesses().size()))
                .toList();
    }

    /** For a program none of whose lines can be taken for an answer. */
    static Optional<Proof> noAnswer(Examination seen) {
        boolean none = seen.pairings().stream().allMatch(pairing -> pairing.sides().answersSaid.length == 0);
        List<Witness> witnesses = none
                ? unplaced(seen)
                        .filter(one ->
                                one.run().crash == null || one.run().crash.isPastTheInput())
                        .toList()
                : List.of();
        return Proof.of(new Claim.NoAnswer(), witnesses);
    }

    /** For outputs whose pairing ends at text that is neither an answer nor known to be extra. */
    static Optional<Proof> unplacedText(Examination seen) {
        List<Witness> witnesses = unplaced(seen)
                .filter(one -> !one.printed().equals(one.expected()))
                .toList();
        return Proof.of(new Claim.FirstDifference(), witnesses);
    }

    /** The first line that differs, quoted beside the line that is due, is always true. It is for a run that is not yet {@code explained}. */
    static Optional<Proof> firstLine(Examination seen, Set<Run> explained) {
        return seen.failed().stream()
                .map(Pairing::run)
                .filter(run -> run.crash == null && !explained.contains(run))
                .findFirst()
                .map(run -> {
                    List<String> lines = List.of(run.output.split("\n", -1));
                    List<String> due = List.of(run.game.answer(run.language).split("\n", -1));
                    int line = (int) IntStream.range(0, Math.min(lines.size(), due.size()))
                            .takeWhile(i -> run.checker.rule() == ComparingRule.GAME
                                    ? due.get(i).equals(lines.get(i).stripTrailing())
                                    : !run.minds(due.get(i) + "\n", lines.get(i) + "\n"))
                            .count();
                    int start = lines.stream()
                            .limit(line)
                            .mapToInt(text -> text.length() + 1)
                            .sum();
                    Witness witness = new Witness(
                            run,
                            line < run.due.size() ? run.due.get(line) : null,
                            line < lines.size() ? start : Pairing.NONE,
                            line < lines.size() ? lines.get(line) : "",
                            line < due.size() ? due.get(line) : "",
                            null,
                            null);
                    return new Proof(new Claim.FirstDifference(), List.of(witness));
                })
                .filter(proof -> !proof.first().printed().equals(proof.first().expected()));
    }

    static Optional<Proof> kattisAccepts(Examination seen) {
        List<Witness> witnesses = seen.failed().stream()
                .map(Pairing::run)
                .filter(run -> run.format().isKattisProblem() && run.format().isStandard() && run.crash == null)
                .filter(run -> Checker.of(ComparingRule.KATTIS)
                        .check(run.game.answer(run.language).getBytes(UTF_8), run.output.getBytes(UTF_8))
                        .isEmpty())
                .map(Witness::of)
                .toList();
        return Proof.of(new Claim.KattisAccepts(), witnesses);
    }

    private static Stream<Witness> unplaced(Examination seen) {
        return seen.failed().stream()
                .filter(Pairing::isInDoubt)
                .flatMap(pairing -> Gap.firstLineLeft(pairing).stream()
                        .mapToObj(line -> Witness.of(pairing, line, pairing.sides().firstUnknown)));
    }

    private static List<Proof> found(Examination seen) {
        return Stream.concat(SlipProofs.in(seen).stream(), GapProofs.in(seen).stream())
                .toList();
    }

    /** A slip is a known mistake if the program has it wherever that mistake would. */
    private static Proof named(Proof proof, Examination seen) {
        Run run = proof.first().run();
        if (!(proof.claim() instanceof Claim.Miswritten)
                && !(proof.claim() instanceof Claim.Missing missing && missing.due() == Statement.Kind.BLANK)) {
            return proof;
        }
        Set<String> stated = seen.runs().stream()
                .filter(read -> read.run.equals(run))
                .flatMap(read -> read.pieces.stream())
                .flatMap(piece -> Stream.ofNullable(piece.statement()))
                .map(run::textOf)
                .collect(Collectors.toSet());
        for (Mistake mistake : run.format().mistakes()) {
            for (Mistake.Variant variant : mistake.variants()) {
                List<Witness> predicted = predicted(variant, proof.claim(), run).stream()
                        .filter(one -> one.printed().isEmpty() || stated.contains(one.expected()))
                        .toList();
                if (!predicted.isEmpty()
                        && predicted.stream()
                                .allMatch(one -> proof.witnesses().stream()
                                        .anyMatch(
                                                own -> own.run().equals(run) && isSameSlip(own, one, proof.claim())))) {
                    return proof.asMistake(mistake, List.of());
                }
            }
        }
        return proof;
    }

    private static List<Witness> predicted(Mistake.Variant variant, Claim claim, Run run) {
        String right = run.game.answer(run.language);
        String text = variant.forOneGame().print(right);
        return text.equals(right)
                ? List.of()
                : found(Examination.ofOne(
                                ReadRun.of(List.of(run.printing(text))).get(0)))
                        .stream()
                        .filter(proof -> proof.claim().equals(claim)
                                || (proof.claim() instanceof Claim.Missing && claim instanceof Claim.Missing))
                        .flatMap(proof -> proof.witnesses().stream())
                        .toList();
    }

    /** Spacing can be wrong in many ways, and a mistake is only one of them. */
    private static boolean isSameSlip(Witness one, Witness other, Claim claim) {
        boolean ofSpacing = claim instanceof Claim.Miswritten miswritten && miswritten.slip() == Claim.Slip.SPACING;
        return one.expected().equals(other.expected())
                && (!ofSpacing || one.printed().equals(other.printed()));
    }
}
