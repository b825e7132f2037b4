package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.GameRecord;
import battleship.format.Statement;
import battleship.reading.Alignment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program stated in one case.
 *
 * @param name the case's; empty for one of our own making
 * @param cutShort the run did not end well, so nothing is to be made of what it left out
 * @param miscounts in several cases the program adds answers or leaves some out
 */
record Observation(
        String name,
        GameRecord game,
        List<AnswerLine> answer,
        List<Statement> said,
        boolean cutShort,
        boolean miscounts) {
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

    /** Two runs are two observations, however alike. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
