package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.GameRecord;
import battleship.format.Statement;
import battleship.reading.Alignment;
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
    private final boolean miscounts;

    Observation(
            String name,
            GameRecord game,
            List<AnswerLine> answer,
            List<Statement> said,
            boolean cutShort,
            boolean miscounts) {
        this.name = name;
        this.game = game;
        this.answer = answer;
        this.said = said;
        this.kindsSaid = said.stream().map(Statement::kind).collect(Collectors.toSet());
        this.cutShort = cutShort;
        this.miscounts = miscounts;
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
        return miscounts;
    }

    Alignment beside(List<AnswerLine> lines) {
        Alignment alignment = Alignment.of(lines, said, miscounts);
        return cutShort ? alignment.asFarAsItGoes() : alignment;
    }

    /** Whether an answer is added or left out before its last. */
    boolean isOutOfStep() {
        return beside(answer).asFarAsItGoes().pairs().stream()
                .anyMatch(pair -> pair.line() != Alignment.NONE
                        && answer.get(pair.line()).statement().kind().isAnswer()
                        && (pair.fit() == Alignment.Fit.MISSING
                                || (pair.fit() == Alignment.Fit.EXTRA
                                        && said.get(pair.said()).kind().isAnswer())));
    }

    Observation miscounting() {
        return new Observation(name, game, answer, said, cutShort, true);
    }

    boolean isWrong() {
        return beside(answer).firstFault().isPresent();
    }
}
