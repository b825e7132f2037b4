package battleship.judge;

/** Who must not learn of the secret cases from a program's findings. */
public enum Secrecy {
    /** The findings may quote any case. */
    NONE,
    /** There is a second set of findings, for the student. */
    FOR_STUDENTS,
    /** That second set is the only one. */
    FOR_ALL
}
