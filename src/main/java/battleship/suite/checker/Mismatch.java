package battleship.suite.checker;

/** Why a checker does not accept an output. */
public record Mismatch(Kind kind, Difference difference) {
    public enum Kind {
        WRONG,

        /** It would match if spacing and letter case did not count. */
        PRESENTATION,

        INVALID_CHARACTER
    }
}
