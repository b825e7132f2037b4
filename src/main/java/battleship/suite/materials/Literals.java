package battleship.suite.materials;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values as both Python and YAML read them. */
final class Literals {
    private Literals() {}

    /** For one line of visible characters, as each of a teacher's texts is. */
    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    static String list(Stream<?> literals) {
        return literals.map(String::valueOf).collect(Collectors.joining(", ", "[", "]"));
    }
}
