package battleship.diagnosis;

import battleship.format.Mistake;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
        for (Answer answer : known.others().apply(seen)) {
            if (answer.confusion() != null && answer.run().counts) {
                sorts.computeIfAbsent(answer.confusion(), first -> new ArrayList<>())
                        .add(answer);
                firsts.putIfAbsent(answer.run(), answer.confusion());
            }
        }
        List<Confusion> told = new ArrayList<>();
        sorts.keySet().stream()
                .sorted(Comparator.comparingLong(
                        sort -> -firsts.values().stream().filter(sort::isLike).count()))
                .filter(sort -> sort.isPaired() || isOnlyOfItsLike(sort, sorts))
                // One answer that is added or left out shows as a first difference of any sort, so one of those is
                // enough.
                .filter(sort -> sort.isPaired() || told.stream().allMatch(Confusion::isPaired))
                .limit(MOST_DESCRIBED)
                .forEachOrdered(told::add);
        ConditionTrial trial = new ConditionTrial(seen, known.others(), experiments);
        return Stream.concat(
                        known.proofs().stream(),
                        told.stream().map(sort -> proofOf(sort, sorts, seen, known.model(), trial)))
                .toList();
    }

    private static boolean isOnlyOfItsLike(Confusion sort, Map<Confusion, List<Answer>> sorts) {
        return sorts.keySet().stream().noneMatch(other -> other.isPaired() && other.isLike(sort));
    }

    private static Proof proofOf(
            Confusion sort,
            Map<Confusion, List<Answer>> sorts,
            Examination seen,
            List<Mistake.Variant> model,
            ConditionTrial trial) {
        List<Answer> wrong = sorts.getOrDefault(sort, List.of());
        // A case is counted only up to an answer that changes the game, or up to its first difference. Answers that are
        // known to be missing or extra are told as such.
        boolean mayBeHidden = sort.sort() == Confusion.Sort.TOO_FEW
                || sort.sort() == Confusion.Sort.TOO_MANY
                || sorts.keySet().stream()
                        .anyMatch(other -> !other.equals(sort)
                                && (!other.isPaired()
                                        || (other.changesTheGame(
                                                        wrong.get(0).run().game.setup())
                                                && !(other.isOfDrawing() && sort.isOfDrawing()))));
        boolean isEvery = !sort.isOfDrawing() && wrong.size() == seen.countDue(line -> sort.concerns(line, null));
        Optional<ConditionTrial.Confirmed> when = isEvery ? Optional.empty() : trial.confirm(sort);
        Claim claim = new Claim.WrongAnswers(
                sort,
                when.map(ConditionTrial.Confirmed::conditions).orElse(List.of()),
                when.map(ConditionTrial.Confirmed::isAlways).orElse(isEvery),
                amountIn(sort, wrong));
        boolean isPartial = !isEvery && (mayBeHidden || !model.isEmpty() || !seen.isWhole());
        return new Proof(
                claim,
                wrong.stream().map(Answer::witness).toList(),
                isPartial,
                null,
                model,
                when.map(ConditionTrial.Confirmed::trials).orElse(List.of()));
    }

    private static Optional<Claim.Amount> amountIn(Confusion sort, List<Answer> wrong) {
        if (wrong.size() < 2 || (sort.sort() != Confusion.Sort.TOO_FAR && sort.sort() != Confusion.Sort.TOO_NEAR)) {
            return Optional.empty();
        }
        List<Pair> pairs = wrong.stream()
                .map(answer -> answer.pairing().pairOf(new Pairing.Stop(answer.line(), answer.piece())))
                .toList();
        Set<Double> given =
                pairs.stream().map(pair -> Double.valueOf(pair.said().value())).collect(Collectors.toSet());
        Set<Double> excess =
                pairs.stream().map(pair -> Math.abs(Confusion.excessIn(pair))).collect(Collectors.toSet());
        return Stream.of(
                        new Claim.Amount(given.iterator().next(), false),
                        new Claim.Amount(excess.iterator().next(), true))
                .filter(amount ->
                        (amount.isDifference() ? excess : given).size() == 1 && Double.isFinite(amount.value()))
                .findFirst();
    }
}
