package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.GameRecord;
import battleship.format.Mistake;
import battleship.format.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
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

    /** Where faults are left that no mistake predicts, fewer wrong answers may fit one by chance. */
    private static final int FEWEST_BESIDE_OTHERS = 5;

    /** One way in which one mistake is written. */
    private record Suspect(Mistake mistake, Mistake.Variant variant) {}

    /** The answers of the runs whose output a set of mistakes can predict, each held against that prediction. */
    private record Model(List<Suspect> suspects, Map<Run, List<Answer>> answers) {
        Stream<Answer> all() {
            return answers.values().stream().flatMap(List::stream);
        }

        boolean isExact() {
            return all().noneMatch(Answer::isWrong);
        }

        Set<Integer> pieces(Run run, boolean wrong) {
            Set<Integer> faulty = answers.getOrDefault(run, List.of()).stream()
                    .filter(Answer::isWrong)
                    .map(Answer::piece)
                    .collect(Collectors.toSet());
            return wrong
                    ? faulty
                    : answers.getOrDefault(run, List.of()).stream()
                            .map(Answer::piece)
                            .filter(piece -> !faulty.contains(piece))
                            .collect(Collectors.toSet());
        }
    }

    /**
     * The mistakes that are proved.
     *
     * @param model all that was needed to predict the outputs
     * @param others gives the answers that it leaves to be described, in these runs or in more
     */
    record Found(List<Proof> proofs, List<Mistake.Variant> model, Function<Examination, List<Answer>> others) {}

    private final Examination seen;
    private final List<Suspect> suspects;
    private final Map<Set<Suspect>, Model> models = new HashMap<>();
    private final Model none;

    private MistakeSearch(Examination seen) {
        this.seen = seen;
        this.suspects = seen.format().mistakes().stream()
                .flatMap(mistake -> mistake.variants().stream().map(variant -> new Suspect(mistake, variant)))
                .toList();
        this.none = model(List.of());
    }

    /** Mistakes that nothing contradicts, but that too few runs show, are tried on new cases that would show them. */
    static Found in(Examination seen, Experiments experiments) {
        MistakeSearch search = new MistakeSearch(seen);
        List<Model> tried = search.models();
        List<Model> sound = search.soundOf(tried);
        Optional<Model> unproved = tried.stream().filter(Model::isExact).min(search.bestFirst());
        if (!sound.isEmpty() || unproved.isEmpty()) {
            return search.found(sound);
        }
        List<Mistake.Variant> variants =
                unproved.get().suspects().stream().map(Suspect::variant).toList();
        Random random = new Random(FIRST_RUNS);
        List<GameRecord> telling = Stream.generate(
                        () -> seen.format().generator().random(random, false))
                .limit(MOST_DRAWN)
                .filter(game -> game.lines(variants)
                        .filter(lines -> !lines.equals(game.lines()))
                        .isPresent())
                .limit(FIRST_RUNS)
                .toList();
        MistakeSearch again = new MistakeSearch(seen.with(ReadRun.ofTrials(experiments.run(telling))));
        return again.found(again.soundOf(again.models()));
    }

    private List<Model> soundOf(List<Model> tried) {
        return tried.stream().filter(this::isSound).sorted(bestFirst()).toList();
    }

    private Found found(List<Model> sound) {
        List<Model> best = sound.stream()
                .filter(model -> bestFirst().compare(model, sound.get(0)) == 0)
                .toList();
        Model chosen = best.isEmpty() ? none : best.get(0);
        // Of models that fit equally well, only what all have in common is known.
        List<Proof> proofs = chosen.suspects().stream()
                .filter(suspect -> best.stream().allMatch(model -> has(model.suspects(), suspect.mistake())))
                .flatMap(suspect -> proofOf(suspect, chosen, best).stream())
                .toList();
        List<Suspect> named = proofs.isEmpty() ? List.of() : chosen.suspects();
        return new Found(proofs, named.stream().map(Suspect::variant).toList(), more -> {
            MistakeSearch again = more.equals(seen) ? this : new MistakeSearch(more);
            return again.othersThan(again.model(named));
        });
    }

    private List<Model> models() {
        List<Model> tried = new ArrayList<>();
        List<Model> front = List.of(none);
        for (int size = 0; size < MOST_TOGETHER && front.stream().noneMatch(this::leavesNothing); size++) {
            List<Model> larger = front.stream()
                    .flatMap(this::larger)
                    .distinct()
                    .sorted(bestFirst())
                    .toList();
            tried.addAll(larger);
            front = larger.stream().limit(MOST_EXTENDED).toList();
        }
        return tried;
    }

    private boolean leavesNothing(Model model) {
        return model.isExact() && (model.suspects().isEmpty() || isSound(model));
    }

    private Comparator<Model> bestFirst() {
        return Comparator.comparingLong((Model model) -> -gain(model, none))
                .thenComparingInt(model -> model.suspects().size());
    }

    private Stream<Model> larger(Model model) {
        List<ReadRun> faulty = seen.runs.stream()
                .filter(read -> !model.pieces(read.run, true).isEmpty())
                .toList();
        Map<List<Suspect>, Long> gains = new LinkedHashMap<>();
        for (Suspect added : suspects) {
            List<Suspect> more =
                    Stream.concat(model.suspects().stream(), Stream.of(added)).toList();
            if (!has(model.suspects(), added.mistake())) {
                gains.put(more, gain(fit(more, spread(faulty, more)), model));
            }
        }
        return gains.entrySet().stream()
                .filter(gain -> gain.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_TRIED_ON_ALL)
                .map(gain -> model(gain.getKey()));
    }

    /** A few runs from all parts of the suite, among those whose output these mistakes can predict. */
    private static List<ReadRun> spread(List<ReadRun> runs, List<Suspect> model) {
        int step = Math.max(1, runs.size() / FIRST_RUNS);
        return IntStream.range(0, runs.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> i % step))
                .map(runs::get)
                .filter(read -> predict(model, read.run).isPresent())
                .limit(FIRST_RUNS)
                .toList();
    }

    /** How many more answers one model predicts than the other, in the runs that both can predict. */
    private static long gain(Model model, Model other) {
        return model.answers().entrySet().stream()
                .filter(run -> other.answers().containsKey(run.getKey()))
                .mapToLong(run -> worth(run.getValue()) - worth(other.answers().getOrDefault(run.getKey(), List.of())))
                .sum();
    }

    private static long worth(List<Answer> answers) {
        return answers.stream().mapToLong(answer -> answer.isWrong() ? -1 : 1).sum();
    }

    /** Each of its mistakes is followed wherever it changes an answer, and leaves no similar wrong answer unexplained. */
    private boolean isSound(Model model) {
        boolean failsWhatPassed = none.answers().keySet().stream()
                .anyMatch(run -> run.passed && !model.answers().containsKey(run));
        boolean predictsAll = model.isExact()
                && model.answers().size() == none.answers().size()
                && seen.pairings.stream().noneMatch(Pairing::isInDoubt);
        List<Confusion> left = othersThan(model).stream()
                .flatMap(answer -> Stream.ofNullable(answer.confusion()))
                .distinct()
                .toList();
        return !failsWhatPassed
                && model.suspects().stream().allMatch(suspect -> {
                    Model rest = without(suspect, model);
                    List<Answer> explained = explained(model, rest);
                    return explained.size()
                                    >= (predictsAll ? 1 : FEWEST_BESIDE_OTHERS * (1 + contradictions(model, rest)))
                            && model.answers().keySet().stream()
                                    .allMatch(run ->
                                            Collections.disjoint(rest.pieces(run, false), model.pieces(run, true)))
                            && explained.stream()
                                    .noneMatch(answer ->
                                            left.stream().anyMatch(Objects.requireNonNull(answer.confusion())::isLike));
                });
    }

    /** The answers that one mistake changes, and that the program gives in a third way. */
    private static long contradictions(Model model, Model rest) {
        return model.answers().entrySet().stream()
                .mapToLong(run -> rest.answers().getOrDefault(run.getKey(), List.of()).stream()
                        .limit(1)
                        .map(any -> Set.copyOf(any.pairing().due))
                        .flatMap(unchanged -> run.getValue().stream()
                                .filter(answer -> answer.isWrong()
                                        && answer.line() != Pairing.NONE
                                        && !unchanged.contains(
                                                answer.pairing().due.get(answer.line()))))
                        .count())
                .sum();
    }

    /** The answers that are wrong without one mistake, and are predicted with it. */
    private static List<Answer> explained(Model model, Model rest) {
        return model.answers().keySet().stream()
                .flatMap(run -> {
                    Set<Integer> predicted = model.pieces(run, false);
                    return rest.answers().getOrDefault(run, List.of()).stream()
                            .filter(answer -> answer.isWrong() && predicted.contains(answer.piece()));
                })
                .toList();
    }

    /** Empty if the cases that count do not show the mistake. It may still have been needed to predict the effects of another. */
    private Optional<Proof> proofOf(Suspect suspect, Model model, List<Model> equallyGood) {
        Model rest = without(suspect, model);
        List<Witness> witnesses = explained(model, rest).stream()
                .filter(answer -> answer.run().counts)
                .flatMap(answer -> heldAgainstTheRules(answer).stream())
                .toList();
        boolean showsAlone = witnesses.stream()
                .map(Witness::run)
                .distinct()
                .anyMatch(run -> !predict(List.of(suspect), run).equals(Optional.of(run.due)));
        Set<String> details = equallyGood.stream()
                .flatMap(other -> other.suspects().stream())
                .filter(other -> other.mistake().equals(suspect.mistake()))
                .map(other -> other.variant().detail())
                .collect(Collectors.toSet());
        Claim claim = new Claim.KnownMistake(
                suspect.mistake(), details.size() == 1 ? suspect.variant().detail() : "");
        List<Mistake.Variant> variants = Stream.concat(Stream.of(suspect), rest.suspects().stream())
                .map(Suspect::variant)
                .toList();
        return showsAlone
                ? Optional.of(new Proof(claim, witnesses, true).asMistake(suspect.mistake(), variants))
                : Optional.empty();
    }

    private static Optional<Witness> heldAgainstTheRules(Answer answer) {
        int line = lineInRules(answer);
        Witness witness = answer.witness();
        return Optional.of(new Witness(
                        witness.run(),
                        witness.run().due,
                        line,
                        witness.start(),
                        witness.printed(),
                        line == Pairing.NONE
                                ? ""
                                : answer.run().textOf(answer.run().due.get(line).statement()),
                        witness.cell(),
                        Pairing.NONE,
                        List::of))
                .filter(held -> !held.printed().equals(held.expected()));
    }

    /** The line of the right answer that stands for the same thing as this answer's line in some prediction. */
    private static int lineInRules(Answer answer) {
        if (answer.line() == Pairing.NONE) {
            return Pairing.NONE;
        }
        AnswerLine predicted = answer.pairing().due.get(answer.line());
        Statement.Kind kind = predicted.statement().kind();
        List<AnswerLine> due = answer.run().due;
        return IntStream.range(0, due.size())
                .filter(line -> due.get(line).move() == predicted.move())
                .filter(line -> kind.isAnswer()
                        ? due.get(line).statement().kind().isAnswer()
                        : due.get(line).statement().kind() == kind
                                && due.get(line)
                                        .statement()
                                        .subject()
                                        .equals(predicted.statement().subject()))
                .findFirst()
                .orElse(Pairing.NONE);
    }

    /** The answers to moves that the mistakes do not change, as long as they have not changed the boards. */
    private List<Answer> othersThan(Model model) {
        List<Answer> others = new ArrayList<>();
        model.answers().forEach((run, answers) -> {
            List<AnswerLine> predicted =
                    answers.isEmpty() ? run.due : answers.get(0).pairing().due;
            Set<Integer> changed = new HashSet<>(AnswerLine.movesChanged(run.due, predicted));
            changed.addAll(AnswerLine.movesChanged(predicted, run.due));
            int parting = none.answers().getOrDefault(run, List.of()).stream()
                    .filter(answer -> answer.confusion() != null
                            && answer.confusion().changesTheGame(run.game.setup())
                            && changed.contains(answer.move()))
                    .mapToInt(Answer::move)
                    .min()
                    .orElse(Integer.MAX_VALUE);
            answers.stream()
                    .filter(answer -> answer.move() < parting && !changed.contains(answer.move()))
                    .forEach(others::add);
        });
        return others;
    }

    private Model without(Suspect suspect, Model model) {
        return model(model.suspects().stream()
                .filter(other -> !other.equals(suspect))
                .toList());
    }

    private Model model(List<Suspect> together) {
        return models.computeIfAbsent(Set.copyOf(together), first -> fit(together, seen.runs));
    }

    private Model fit(List<Suspect> together, List<ReadRun> runs) {
        Map<Run, List<Answer>> answers = new LinkedHashMap<>();
        Pairing.all(runs, seen.words, read -> predict(together, read.run))
                .forEach(pairing -> answers.put(pairing.run(), Answer.in(pairing)));
        return new Model(together, answers);
    }

    private static Optional<List<AnswerLine>> predict(List<Suspect> model, Run run) {
        return model.isEmpty()
                ? Optional.of(run.due)
                : run.game.lines(model.stream().map(Suspect::variant).toList());
    }

    private static boolean has(List<Suspect> model, Mistake mistake) {
        return model.stream().anyMatch(suspect -> suspect.mistake().equals(mistake));
    }
}
