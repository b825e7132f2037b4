package battleship.game.exercise;

import java.util.Locale;

/** The name of a way to compare an output with its answer. */
public enum ComparingRule {
    EXACT,
    LINES,
    KATTIS,
    JUTGE,
    /** As text it is {@code LINES}. What that fails is then read back into the game, and judged by its outcomes. */
    GAME,
    /** A program of the problem package judges submissions. As text, for the referee's output, it is {@code KATTIS}. */
    VALIDATOR;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
