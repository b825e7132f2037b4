package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.GameRecord;
import battleship.format.Statement;
import battleship.reading.Alignment;
import battleship.reading.Alignment.Habit;
import battleship.reading.NamedMoves;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a program stated in one run. Two runs are two observations, however alike. */
final class Observation {
    private final String name;
    private final GameRecord game;
    private final List<AnswerLine> answer;
    private final List<Statement> said;
    private final Set<Statement.Kind> kindsSaid;
    private final boolean cutShort;
    private final Habit habit;
    private final boolean namesItsCells;

    Observation(
            String name,
            GameRecord game,
            List<AnswerLine> answer,
            List<Statement> said,
            boolean cutShort,
            Habit habit) {
        this.name = name;
        this.game = game;
        this.answer = answer;
        this.said = said;
        this.kindsSaid = said.stream().map(Statement::kind).collect(Collectors.toSet());
        this.cutShort = cutShort;
        this.habit = habit;
        this.namesItsCells = habit != Habit.MISNAMES_CELLS && said.stream().anyMatch(Statement::namesItsCell);
    }

    /** The case's; empty for one of our own making. */
    String name() {
        return name;
    }

    GameRecord game() {
        return game;
    }

    List<AnswerLine> answer() {
        return answer;
    }

    List<Statement> said() {
        return said;
    }

    Set<Statement.Kind> kindsSaid() {
        return kindsSaid;
    }

    /** Whether the run did not end well, so that nothing is to be made of what it left out. */
    boolean cutShort() {
        return cutShort;
    }

    /** Whether in several cases the program adds answers or leaves some out. */
    boolean miscounts() {
        return habit == Habit.MISCOUNTS;
    }

    /** Whether its answers show which moves they belong to. */
    boolean namesItsCells() {
        return namesItsCells;
    }

    Alignment beside(List<AnswerLine> lines) {
        Alignment alignment = Alignment.of(lines, said, habit);
        return cutShort ? alignment.asFarAsItGoes() : alignment;
    }

    boolean isWrong() {
        return beside(answer).firstFault().isPresent();
    }

    /** One program's runs, each to be read in the light of them all. */
    static List<Observation> withTheirHabit(List<Observation> all) {
        Habit habit = habitIn(all);
        return all.stream()
                .map(one -> new Observation(one.name, one.game, one.answer, one.said, one.cutShort, habit))
                .toList();
    }

    private static Habit habitIn(List<Observation> all) {
        if (!all.stream()
                .allMatch(one -> NamedMoves.follow(
                        one.answer.stream().map(AnswerLine::statement).toList(), one.said))) {
            return Habit.MISNAMES_CELLS;
        }
        return all.stream().filter(Observation::isOutOfStep).skip(1).findAny().isPresent()
                ? Habit.MISCOUNTS
                : Habit.NONE;
    }

    /** Whether an answer is added or left out before its last. */
    private boolean isOutOfStep() {
        return beside(answer).asFarAsItGoes().pairs().stream()
                .anyMatch(pair -> pair.line() != Alignment.NONE
                        && answer.get(pair.line()).statement().kind().isAnswer()
                        && (pair.fit() == Alignment.Fit.MISSING
                                || (pair.fit() == Alignment.Fit.EXTRA
                                        && said.get(pair.said()).kind().isAnswer())));
    }
}
