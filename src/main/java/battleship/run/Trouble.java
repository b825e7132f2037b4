package battleship.run;

/** How a case, or the worst case of a run, went. Later is worse. */
public enum Trouble {
    NONE,
    /** Bad input, or an output that could not be written. */
    REFUSED,
    CRASHED
}
