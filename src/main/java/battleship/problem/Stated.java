package battleship.problem;

/**
 * A setting's value, and where it came from.
 *
 * @param source a file and line, a flag, or a few words
 */
record Stated<T>(T value, String source) {}
