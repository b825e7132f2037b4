package battleship.grade.diagnosis.pairing;

import battleship.game.wording.Statement;

/**
 * A line of the answer, and the piece of the output that stands for it, each by its index.
 *
 * @param isOwnWords what it states was learnt, since it is none of the exercise's phrases
 */
public record Pair(int line, Statement due, int piece, Statement said, boolean isOwnWords) {
    boolean isOfDueKind() {
        return due.kind() == said.kind();
    }

    public boolean isRight() {
        return isOfDueKind() && agree(due.subject(), said.subject()) && agree(due.value(), said.value());
    }

    /** A wording may name the cell in one answer and not in another. */
    boolean namesAnotherCell() {
        return !said.subject().isEmpty() && !agree(due.subject(), said.subject());
    }

    private static boolean agree(String due, String said) {
        return due.isEmpty() || said.equals(OwnWords.UNSAID) || due.equals(said);
    }
}
