package battleship.answer;

/** How a case, or the worst case of a run, went. Later is worse. */
public enum AnswerStatus {
    ANSWERED,
    /** Bad input, or an output that could not be written. */
    REFUSED,
    CRASHED
}
