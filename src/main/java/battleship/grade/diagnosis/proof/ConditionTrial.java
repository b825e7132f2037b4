package battleship.grade.diagnosis.proof;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.situation.Situation;
import battleship.game.situation.Situations;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Condition;
import battleship.grade.diagnosis.pairing.Answer;
import battleship.grade.diagnosis.pairing.Confusion;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Witness;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds when one sort of answer goes wrong, and tries that on new cases before it is believed. The failures in a suite often share
 * things by accident, as when they all lie on one board and its mirror images.
 */
final class ConditionTrial {
    private static final int MOST_ROUNDS = 2;
    private static final int CASES_TO_CHOOSE_FROM = 150;
    private static final int CASES_THAT_MEET_ALL = 4;
    private static final int CASES_FOR_EACH_CONDITION = 2;
    private static final int FEWEST_NEW_FAILURES = 2;

    /** The wrong answers of one case have much in common by chance, such as its board. */
    private static final int MOST_WEIGHT_A_CASE = 3;

    private static final Map<Format, List<Candidate>> CANDIDATES = new ConcurrentHashMap<>();

    /** A new case, with the situation of each line that is due. */
    private record Candidate(GameRecord game, List<AnswerLine> due, Situations situations) {}

    /**
     * Conditions that held.
     *
     * @param isAlways every answer was wrong in just this way where they hold
     * @param trials the wrong answers in the new cases
     */
    record Confirmed(List<Condition> conditions, boolean isAlways, List<Witness> trials) {
        static final Confirmed NONE = new Confirmed(List.of(), false, List.of());
    }

    private final Experiments experiments;
    private final Function<Examination, List<Answer>> answersIn;
    private final Map<Run, Situations> situations = new HashMap<>();
    private Examination seen;

    ConditionTrial(Examination seen, Function<Examination, List<Answer>> answersIn, Experiments experiments) {
        this.seen = seen;
        this.answersIn = answersIn;
        this.experiments = experiments;
    }

    /** What the new cases refute is fitted once more, and tried on others again. */
    Confirmed confirm(Confusion confusion) {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            List<Condition> conditions = fit(confusion);
            List<ReadRun> fresh = conditions.isEmpty()
                    ? List.of()
                    : ReadRun.ofTrials(experiments.run(casesToTry(confusion, conditions)));
            if (fresh.isEmpty()) {
                break;
            }
            seen = seen.with(fresh);
            Optional<Confirmed> confirmed = check(
                    confusion, conditions, fresh.stream().map(read -> read.run).toList());
            if (confirmed.isPresent()) {
                return confirmed.get();
            }
        }
        return Confirmed.NONE;
    }

    private List<Condition> fit(Confusion confusion) {
        List<Answer> answers = answersIn.apply(seen);
        List<Answer> wrong = wrong(answers, confusion);
        long cases = wrong.stream().map(Answer::run).distinct().count();
        List<Situation> right =
                right(answers, confusion).stream().map(this::situationOf).toList();
        return right.isEmpty() || wrong.isEmpty()
                ? List.of()
                : Description.ofAll(wrong.stream().map(this::situationOf).toList(), right, (int)
                                Math.min(wrong.size(), MOST_WEIGHT_A_CASE * cases))
                        .conditions();
    }

    /** The new cases must fail where all the conditions hold and nowhere else, and each condition must be seen to matter: without it alone, enough answers must be right that would otherwise have failed. */
    private Optional<Confirmed> check(Confusion confusion, List<Condition> conditions, List<Run> fresh) {
        List<Answer> answers = answersIn.apply(seen);
        List<Answer> wrong = wrong(answers, confusion);
        List<Answer> right = right(answers, confusion);
        List<Answer> newlyWrong =
                wrong.stream().filter(answer -> fresh.contains(answer.run())).toList();
        long spared = right.stream()
                .filter(answer -> meets(situationOf(answer), conditions))
                .count();
        double rate = (double) wrong.size() / (wrong.size() + spared);
        boolean held = wrong.stream().allMatch(answer -> meets(situationOf(answer), conditions))
                && newlyWrong.stream().map(Answer::run).distinct().count() >= FEWEST_NEW_FAILURES
                && conditions.stream()
                        .allMatch(one -> rate
                                        * right.stream()
                                                .filter(answer -> fresh.contains(answer.run())
                                                        && lacksOnly(one, situationOf(answer), conditions))
                                                .count()
                                >= FEWEST_NEW_FAILURES);
        boolean isAlways = answers.stream()
                .filter(answer -> !confusion.equals(answer.confusion()) && couldHaveBeen(confusion, answer))
                .noneMatch(answer -> meets(situationOf(answer), conditions));
        // Where many answers are right on both sides of a bound, those on its far side show nothing of it, and neither
        // do they of a second condition.
        List<Condition> proved = isAlways
                ? conditions
                : conditions.stream().filter(one -> !one.isBound()).limit(1).toList();
        return held
                ? Optional.of(new Confirmed(
                        proved,
                        isAlways,
                        newlyWrong.stream().map(Answer::witness).toList()))
                : Optional.empty();
    }

    private List<GameRecord> casesToTry(Confusion confusion, List<Condition> conditions) {
        Set<GameRecord> used = seen.runs().stream().map(read -> read.run.game).collect(Collectors.toSet());
        Map<GameRecord, List<Situation>> unused = new LinkedHashMap<>();
        CANDIDATES.computeIfAbsent(seen.format(), ConditionTrial::candidates).stream()
                .filter(candidate -> !used.contains(candidate.game()))
                .forEach(candidate -> unused.put(candidate.game(), occasionsIn(candidate, confusion)));
        Set<GameRecord> chosen = new LinkedHashSet<>(most(
                unused,
                CASES_THAT_MEET_ALL,
                all -> all.stream().filter(one -> meets(one, conditions)).count()));
        for (Condition varied : conditions) {
            // A wrong answer may end what a case can show, so the near misses had better come first.
            chosen.addAll(most(
                    unused,
                    CASES_FOR_EACH_CONDITION,
                    all -> all.stream()
                            .takeWhile(one -> !meets(one, conditions))
                            .filter(one -> lacksOnly(varied, one, conditions))
                            .count()));
        }
        return List.copyOf(chosen);
    }

    private static List<GameRecord> most(
            Map<GameRecord, List<Situation>> games, int count, ToLongFunction<List<Situation>> occasions) {
        return games.entrySet().stream()
                .map(game -> Map.entry(game.getKey(), occasions.applyAsLong(game.getValue())))
                .filter(game -> game.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static List<Candidate> candidates(Format format) {
        Random random = new Random(CASES_TO_CHOOSE_FROM);
        return Stream.generate(() -> format.generator().unusual(random, false))
                .limit(CASES_TO_CHOOSE_FROM)
                .map(game -> new Candidate(game, game.lines(), new Situations(game)))
                .toList();
    }

    /** The situations in which this sort of wrong answer could be given. */
    private static List<Situation> occasionsIn(Candidate candidate, Confusion confusion) {
        return candidate.due().stream()
                .flatMap(line -> line.statement().kind() == Statement.Kind.ROW
                        ? Answer.cellsOf(line.statement()).stream()
                                .filter(cell -> confusion.concerns(line.statement(), cell))
                                .map(cell -> candidate.situations().of(line.move(), cell))
                        : Stream.of(line)
                                .filter(one -> confusion.concerns(one.statement(), null))
                                .map(one -> candidate.situations().of(one.move(), null)))
                .toList();
    }

    private static List<Answer> wrong(List<Answer> answers, Confusion confusion) {
        return answers.stream()
                .filter(answer -> confusion.equals(answer.confusion()))
                .toList();
    }

    private static List<Answer> right(List<Answer> answers, Confusion confusion) {
        return answers.stream()
                .filter(answer -> !answer.isWrong() && couldHaveBeen(confusion, answer))
                .toList();
    }

    private static boolean couldHaveBeen(Confusion confusion, Answer answer) {
        AnswerLine due = answer.due();
        return due != null && confusion.concerns(due.statement(), answer.cell());
    }

    private static boolean meets(Situation situation, List<Condition> conditions) {
        return conditions.stream().allMatch(condition -> condition.holdsIn(situation));
    }

    private static boolean lacksOnly(Condition lacking, Situation situation, List<Condition> conditions) {
        return conditions.stream()
                .allMatch(condition ->
                        condition.equals(lacking) ? condition.failsIn(situation) : condition.holdsIn(situation));
    }

    private Situation situationOf(Answer answer) {
        return situations
                .computeIfAbsent(answer.run(), run -> new Situations(run.game))
                .of(answer.move(), answer.cell());
    }
}
