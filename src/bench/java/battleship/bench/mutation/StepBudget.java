package battleship.bench.mutation;

/**
 * Stops a runaway mutant by counting its work, so that the figures do not depend on a clock. One solution runs at a
 * time. It is public because each mutant has a class loader of its own.
 */
public final class StepBudget {
    private static final int LONGEST_TEXT = 1_000_000;

    private static long allowed;
    private static long spent;

    private StepBudget() {}

    static void start(long steps) {
        allowed = steps;
        spent = 0;
    }

    static long spent() {
        return spent;
    }

    public static void jump() {
        spend(1);
    }

    public static void allocate(int length) {
        spend(Math.max(length, 0));
    }

    public static void allocate(int rows, int columns) {
        spend(Math.max(rows, 0) * (Math.max(columns, 0) + 1L));
    }

    public static void write(StringBuilder text) {
        if (text.length() > LONGEST_TEXT) {
            throw new IllegalStateException("too much output");
        }
    }

    private static void spend(long steps) {
        spent += steps;
        if (spent > allowed) {
            throw new IllegalStateException("too many steps");
        }
    }
}
