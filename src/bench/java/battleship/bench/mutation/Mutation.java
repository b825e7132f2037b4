package battleship.bench.mutation;

/** One change to a solution. {@code place} counts the mutable instructions of its line from 1, in the order compiled. */
record Mutation(Class<?> solution, int line, int place, String change) {}
