package battleship.grade.diagnosis.proof;

import battleship.game.mistakes.Mistake;
import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.pairing.Answer;
import battleship.grade.diagnosis.pairing.Confusion;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.Pair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Names a program's known mistakes, and describes its other wrong answers by what was observed, which is true whatever the cause. */
final class LogicProofs {
    private static final int MOST_DESCRIBED = 3;

    private LogicProofs() {}

    /** The known mistakes come first. Then comes the sort with which the most cases first go wrong, and so on. */
    static List<Proof> in(Examination seen, Experiments experiments) {
        MistakeSearch.Found known = MistakeSearch.in(seen, experiments);
        Map<Confusion, List<Answer>> sorts = new LinkedHashMap<>();
        Map<Run, Confusion> firsts = new HashMap<>();
        for (Answer answer : known.othersIn(seen)) {
            if (answer.confusion() != null && answer.run().counts) {
                sorts.computeIfAbsent(answer.confusion(), first -> new ArrayList<>())
                        .add(answer);
                firsts.putIfAbsent(answer.run(), answer.confusion());
            }
        }
        sorts.keySet()
                .removeIf(sort -> sort.sort() == Confusion.Sort.OTHER_WORDS && !hasOwnWordsFor(sort.said(), seen));
        ConditionTrial trial = new ConditionTrial(seen, known::othersIn, experiments);
        List<Map.Entry<Confusion, List<Answer>>> ranked = sorts.entrySet().stream()
                .sorted(Comparator.comparingInt(sort -> -Collections.frequency(firsts.values(), sort.getKey())))
                .toList();
        // One answer that is added or left out shows as a first difference of any sort, so one of those is enough, and
        // its move proves no condition.
        Optional<Confusion> shifted = ranked.stream()
                .filter(LogicProofs::mayBeShifted)
                .map(Map.Entry::getKey)
                .findFirst();
        Stream<Proof> described = ranked.stream()
                .filter(sort -> !mayBeShifted(sort) || shifted.equals(Optional.of(sort.getKey())))
                .limit(MOST_DESCRIBED)
                .map(sort -> proofOf(
                        sort.getKey(),
                        sort.getValue(),
                        known.model(),
                        mayBeShifted(sort) ? ConditionTrial.Confirmed.NONE : trial.confirm(sort.getKey())));
        return Stream.concat(known.proofs().stream(), described).toList();
    }

    /** A program that also uses the exercise's phrase for an answer has no usual text of its own for it. */
    private static boolean hasOwnWordsFor(Statement.Kind kind, Examination seen) {
        return seen.pairings().stream()
                .flatMap(pairing -> pairing.pairs().stream())
                .filter(pair -> pair.said().kind() == kind)
                .allMatch(Pair::isOwnWords);
    }

    private static boolean mayBeShifted(Map.Entry<Confusion, List<Answer>> sort) {
        return sort.getValue().stream()
                .allMatch(answer -> answer.pairing().stopsAt(answer.piece())
                        && answer.pairing().mayBeShifted());
    }

    private static Proof proofOf(
            Confusion sort, List<Answer> wrong, List<Mistake.Variant> model, ConditionTrial.Confirmed when) {
        Claim claim = new Claim.WrongAnswers(sort, when.conditions(), when.isAlways(), amountIn(sort, wrong));
        return new Proof(claim, wrong.stream().map(Answer::witness).toList(), null, model, when.trials());
    }

    private static Optional<Claim.Amount> amountIn(Confusion sort, List<Answer> wrong) {
        if (wrong.size() < 2 || (sort.sort() != Confusion.Sort.TOO_FAR && sort.sort() != Confusion.Sort.TOO_NEAR)) {
            return Optional.empty();
        }
        List<Pair> pairs = wrong.stream()
                .map(answer -> answer.pairing().sides().pairOf(answer.line(), answer.piece()))
                .toList();
        return shared(pairs.stream()
                        .mapToDouble(pair -> Double.parseDouble(pair.said().value())))
                .map(given -> new Claim.Amount(given, false))
                .or(() -> shared(pairs.stream().mapToDouble(pair -> Math.abs(Confusion.excessIn(pair))))
                        .map(excess -> new Claim.Amount(excess, true)));
    }

    private static Optional<Double> shared(DoubleStream values) {
        double[] distinct = values.distinct().toArray();
        return Optional.of(distinct[0]).filter(value -> distinct.length == 1 && Double.isFinite(value));
    }
}
