package battleship.grade.diagnosis.proof;

import battleship.game.mistakes.Mistake;
import battleship.game.wording.AnswerLine;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.pairing.Answer;
import battleship.grade.diagnosis.pairing.OwnWords;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Statements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A program's answers, each held against what some known mistakes together predict.
 *
 * @param answers those of the runs whose output the mistakes can predict
 * @param wrong the places where the program does not print what is predicted, and {@code right} those where it does
 */
record Prediction(List<Suspect> suspects, Map<Run, List<Answer>> answers, Map<Place, Answer> wrong, Set<Place> right) {
    /** One way in which one mistake is written. */
    record Suspect(Mistake mistake, Mistake.Variant variant) {}

    /** A piece of an output. */
    record Place(Run run, int piece) {}

    static Prediction of(List<Suspect> suspects, List<ReadRun> runs, OwnWords words) {
        Prediction made = new Prediction(suspects, new LinkedHashMap<>(), new LinkedHashMap<>(), new HashSet<>());
        List<Statements> outputs = runs.stream()
                .flatMap(read -> linesFor(suspects, read.run).map(due -> new Statements(read, words, due)).stream())
                .toList();
        Pairing.all(outputs).forEach(pairing -> made.answers.put(pairing.run(), Answer.in(pairing)));
        made.answers.forEach((run, answers) -> answers.forEach(answer -> {
            if (answer.isWrong()) {
                made.wrong.putIfAbsent(new Place(run, answer.piece()), answer);
            } else {
                made.right.add(new Place(run, answer.piece()));
            }
        }));
        made.right.removeAll(made.wrong.keySet());
        return made;
    }

    /** Empty where that cannot be told, as when the program would leave its board. */
    static Optional<List<AnswerLine>> linesFor(List<Suspect> suspects, Run run) {
        return suspects.isEmpty() ? Optional.of(run.due) : run.game.lines(variantsOf(suspects));
    }

    static List<Mistake.Variant> variantsOf(List<Suspect> suspects) {
        return suspects.stream().map(Suspect::variant).toList();
    }

    boolean has(Mistake mistake) {
        return suspects.stream().anyMatch(suspect -> suspect.mistake().equals(mistake));
    }

    /** How many more answers it predicts than the other, in the runs that both can predict. */
    long gainOver(Prediction other) {
        return answers.keySet().stream()
                .filter(other.answers::containsKey)
                .mapToLong(run -> worthIn(run) - other.worthIn(run))
                .sum();
    }

    /** The other's wrong answers that this one predicts, at moves on which the two differ. */
    List<Answer> explains(Prediction other) {
        return atMovesChangedFrom(
                other,
                other.wrong.entrySet().stream()
                        .filter(one -> right.contains(one.getKey()))
                        .map(Map.Entry::getValue));
    }

    /** Its own wrong answers at moves on which the two differ. */
    List<Answer> missesBeside(Prediction other) {
        return atMovesChangedFrom(other, wrong.values().stream());
    }

    /** Whether all that a run printed has its place. Up to a first difference, any mistake may fit by chance. */
    boolean pairsAllOf(Run run) {
        return answers.getOrDefault(run, List.of()).stream()
                .limit(1)
                .map(answer -> answer.pairing().stop())
                .allMatch(stop -> stop == null || stop.piece() == Pairing.NONE);
    }

    /** The answers to moves that the mistakes do not change, as long as they have not changed the boards. */
    List<Answer> unchangedFrom(Prediction rules) {
        List<Answer> others = new ArrayList<>();
        answers.forEach((run, own) -> {
            Set<Integer> changed = movesChangedFrom(rules, run);
            int parting = rules.answers.getOrDefault(run, List.of()).stream()
                    .filter(answer ->
                            answer.confusion() != null && answer.confusion().changesTheGame(run.game.setup()))
                    .mapToInt(Answer::move)
                    .filter(changed::contains)
                    .min()
                    .orElse(Integer.MAX_VALUE);
            own.stream()
                    .filter(answer -> answer.move() < parting && !changed.contains(answer.move()))
                    .forEach(others::add);
        });
        return others;
    }

    /** In how many outputs the moves on which the two differ cannot all be looked at, since the count is lost. */
    long hiddenBeside(Prediction other) {
        return answers.entrySet().stream()
                .filter(run -> !run.getValue().isEmpty()
                        && run.getValue().get(0).pairing().mayBeShifted())
                .filter(run -> !movesChangedFrom(other, run.getKey()).isEmpty())
                .count();
    }

    private List<Answer> atMovesChangedFrom(Prediction other, Stream<Answer> some) {
        Map<Run, Set<Integer>> changed = new HashMap<>();
        return some.filter(answer -> {
                    Set<Integer> moves = changed.computeIfAbsent(answer.run(), run -> movesChangedFrom(other, run));
                    return answer.due() == null ? !moves.isEmpty() : moves.contains(answer.move());
                })
                .toList();
    }

    private Set<Integer> movesChangedFrom(Prediction other, Run run) {
        Set<Integer> changed = new HashSet<>(AnswerLine.movesChanged(linesIn(run), other.linesIn(run)));
        changed.addAll(AnswerLine.movesChanged(other.linesIn(run), linesIn(run)));
        return changed;
    }

    private List<AnswerLine> linesIn(Run run) {
        List<Answer> own = answers.getOrDefault(run, List.of());
        return own.isEmpty() ? run.due : own.get(0).pairing().sides().due;
    }

    private long worthIn(Run run) {
        return answers.getOrDefault(run, List.of()).stream()
                .mapToLong(answer -> answer.isWrong() ? -1 : 1)
                .sum();
    }
}
