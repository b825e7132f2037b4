package battleship.grade.pipeline;

/**
 * When the user has asked for less than every case. A skipped case counts as failed.
 *
 * @param failFast a program's first failure skips the rest of its cases
 * @param mostTimeOuts this many time-outs do so too
 */
public record SkipRules(boolean failFast, int mostTimeOuts) {
    public static final SkipRules NONE = new SkipRules(false, Integer.MAX_VALUE);
}
