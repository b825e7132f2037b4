package battleship.grade.diagnosis.proof;

import battleship.game.format.GameRecord;
import battleship.game.mistakes.Mistake;
import battleship.game.wording.AnswerLine;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.pairing.Answer;
import battleship.grade.diagnosis.pairing.Confusion;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.grade.diagnosis.proof.Prediction.Suspect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the known mistakes, up to three together, that predict what a program answered. */
final class MistakeSearch {
    private static final int MOST_TOGETHER = 3;

    /** Each mistake is first tried on a few faulty runs, and only the best on all. */
    private static final int FIRST_RUNS = 8;

    private static final int MOST_TRIED_ON_ALL = 6;
    private static final int MOST_EXTENDED = 2;
    private static final int MOST_DRAWN = 300;

    /** In fewer runs, another fault may fit a mistake by chance. */
    private static final int FEWEST_RUNS = 3;

    private static final int HITS_FOR_A_MISS = 5;

    /** The mistakes that are proved, and all the {@code suspects} that were needed to predict the outputs. */
    record Found(List<Proof> proofs, List<Suspect> suspects) {
        List<Mistake.Variant> model() {
            return Prediction.variantsOf(suspects);
        }

        /** The answers that are left to be described. */
        List<Answer> othersIn(Examination seen) {
            MistakeSearch search = new MistakeSearch(seen);
            return search.predict(suspects).unchangedFrom(search.rules);
        }
    }

    private final Examination seen;
    private final Map<Set<Suspect>, Prediction> predictions = new HashMap<>();
    private final Prediction rules;
    private final Comparator<Prediction> bestFirst;

    private MistakeSearch(Examination seen) {
        this.seen = seen;
        this.rules = predict(List.of());
        this.bestFirst = Comparator.comparingLong((Prediction one) -> -one.gainOver(rules))
                .thenComparingInt(one -> one.suspects().size());
    }

    /**
     * Mistakes that nothing contradicts are tried on new cases that would show them, if too few runs do, or if the program has other
     * wrong answers too, among which some may fit a mistake by chance.
     */
    static Found in(Examination seen, Experiments experiments) {
        MistakeSearch search = new MistakeSearch(seen);
        List<Prediction> tried = search.candidates();
        List<GameRecord> telling = tried.stream()
                .filter(one -> search.isSound(one, 1))
                .limit(1)
                .flatMap(best -> best.suspects().stream()
                        .filter(suspect -> !best.wrong().isEmpty() || !search.isSound(suspect, best, FEWEST_RUNS))
                        .flatMap(search::casesThatShow))
                .toList();
        MistakeSearch last =
                telling.isEmpty() ? search : new MistakeSearch(seen.with(ReadRun.ofTrials(experiments.run(telling))));
        return last.found(telling.isEmpty() ? tried : last.candidates());
    }

    private Stream<GameRecord> casesThatShow(Suspect suspect) {
        Random random = new Random(FIRST_RUNS);
        return Stream.generate(() -> seen.format()
                        .generator()
                        .random(random, suspect.mistake().open()))
                .limit(MOST_DRAWN)
                .filter(game -> game.lines(List.of(suspect.variant()))
                        .filter(lines -> !lines.equals(game.lines()))
                        .isPresent())
                .limit(FIRST_RUNS);
    }

    /** Of sets that fit equally well, only what all have in common is known. */
    private Found found(List<Prediction> tried) {
        List<Prediction> sound =
                tried.stream().filter(one -> isSound(one, FEWEST_RUNS)).toList();
        List<Prediction> best = sound.stream()
                .filter(one -> bestFirst.compare(one, sound.get(0)) == 0)
                .toList();
        Prediction chosen = best.isEmpty() ? rules : best.get(0);
        List<Proof> proofs = chosen.suspects().stream()
                .filter(suspect -> best.stream().allMatch(one -> one.has(suspect.mistake())))
                .flatMap(suspect -> proofOf(suspect, chosen, best).stream())
                .toList();
        return new Found(proofs, proofs.isEmpty() ? List.of() : chosen.suspects());
    }

    /** The sets of mistakes that predict more than the rules do, the best first. */
    private List<Prediction> candidates() {
        List<Prediction> tried = new ArrayList<>();
        List<Prediction> front = List.of(rules);
        for (int size = 0;
                size < MOST_TOGETHER
                        && front.stream().noneMatch(one -> one.wrong().isEmpty() && isSound(one, 1));
                size++) {
            List<Prediction> larger = front.stream()
                    .flatMap(this::larger)
                    .collect(Collectors.toMap(Set::copyOf, this::predict, (one, same) -> one, LinkedHashMap::new))
                    .values()
                    .stream()
                    .sorted(bestFirst)
                    .toList();
            tried.addAll(larger);
            front = larger.stream().limit(MOST_EXTENDED).toList();
        }
        return tried.stream().sorted(bestFirst).toList();
    }

    private Stream<List<Suspect>> larger(Prediction smaller) {
        Set<Run> faulty = smaller.wrong().values().stream().map(Answer::run).collect(Collectors.toSet());
        List<ReadRun> runs = spread(
                seen.runs().stream().filter(read -> faulty.contains(read.run)).toList());
        Map<List<Suspect>, Long> gains = new LinkedHashMap<>();
        for (Mistake mistake : seen.format().mistakes()) {
            for (Mistake.Variant variant : smaller.has(mistake) ? List.<Mistake.Variant>of() : mistake.variants()) {
                List<Suspect> more = Stream.concat(
                                smaller.suspects().stream(), Stream.of(new Suspect(mistake, variant)))
                        .toList();
                List<ReadRun> few = runs.stream()
                        .filter(read -> Prediction.linesFor(more, read.run).isPresent())
                        .limit(FIRST_RUNS)
                        .toList();
                gains.put(more, Prediction.of(more, few, seen.words()).gainOver(smaller));
            }
        }
        return gains.entrySet().stream()
                .filter(gain -> gain.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_TRIED_ON_ALL)
                .map(Map.Entry::getKey);
    }

    /** In an order whose first few are from all parts of the suite. */
    private static List<ReadRun> spread(List<ReadRun> runs) {
        int step = Math.max(1, runs.size() / FIRST_RUNS);
        return IntStream.range(0, runs.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> i % step))
                .map(runs::get)
                .toList();
    }

    private boolean isSound(Prediction with, int fewestRuns) {
        return seen.runs().stream()
                        .allMatch(read -> !read.run.passed || with.answers().containsKey(read.run))
                && with.suspects().stream().allMatch(suspect -> isSound(suspect, with, fewestRuns));
    }

    /** It predicts wrong answers in enough runs, and in no fewer than hide it. No right answer contradicts it, and it leaves no wrong answer of the same sort. */
    private boolean isSound(Suspect suspect, Prediction with, int fewestRuns) {
        Prediction without = without(suspect, with);
        List<Answer> explained = with.explains(without);
        Set<Confusion> left = with.unchangedFrom(rules).stream()
                .flatMap(answer -> Stream.ofNullable(answer.confusion()))
                .collect(Collectors.toSet());
        return explained.stream()
                                .map(Answer::run)
                                .distinct()
                                .filter(with::pairsAllOf)
                                .count()
                        >= Math.max(fewestRuns, with.hiddenBeside(without))
                && explained.size()
                        >= HITS_FOR_A_MISS * with.missesBeside(without).size()
                && without.explains(with).isEmpty()
                && explained.stream().noneMatch(answer -> left.contains(answer.confusion()));
    }

    /** Empty if the cases that count do not show the mistake. It may still have been needed to predict the effects of another. */
    private Optional<Proof> proofOf(Suspect suspect, Prediction with, List<Prediction> equallyGood) {
        Prediction without = without(suspect, with);
        List<Witness> witnesses = with.explains(without).stream()
                .filter(answer -> answer.run().counts)
                .map(answer -> againstTheRules(answer.witness()))
                .filter(witness -> !witness.printed().equals(witness.expected()))
                .toList();
        boolean showsAlone = witnesses.stream()
                .map(Witness::run)
                .distinct()
                .anyMatch(run -> !Prediction.linesFor(List.of(suspect), run).equals(Optional.of(run.due)));
        boolean isOneVariant =
                equallyGood.stream().allMatch(other -> other.suspects().contains(suspect));
        Claim claim = new Claim.KnownMistake(
                suspect.mistake(), isOneVariant ? suspect.variant().detail() : "");
        List<Suspect> model =
                Stream.concat(Stream.of(suspect), without.suspects().stream()).toList();
        return Proof.of(claim, witnesses)
                .filter(proof -> showsAlone)
                .map(proof -> proof.asMistake(suspect.mistake(), Prediction.variantsOf(model)));
    }

    /** What is due at a witness is the referee's line, and not what the other mistakes predict. */
    private static Witness againstTheRules(Witness witness) {
        AnswerLine predicted = witness.due();
        Optional<AnswerLine> right = witness.run().due.stream()
                .filter(line -> predicted != null && line.hasThePlaceOf(predicted))
                .findFirst();
        return witness.expecting(
                right.orElse(null),
                right.map(line -> witness.run().textOf(line.statement())).orElse(""));
    }

    private Prediction without(Suspect suspect, Prediction with) {
        return predict(
                with.suspects().stream().filter(other -> !other.equals(suspect)).toList());
    }

    private Prediction predict(List<Suspect> together) {
        return predictions.computeIfAbsent(
                Set.copyOf(together), first -> Prediction.of(together, seen.runs(), seen.words()));
    }
}
