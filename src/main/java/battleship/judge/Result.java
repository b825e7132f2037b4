package battleship.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that any report says of one case.
 *
 * @param name the case's relative path without the extension
 * @param input the input's path
 * @param expected the expected file's path, if there is one
 * @param format the case's format, if it has one
 */
public record Result(
        String name,
        String input,
        @Nullable String expected,
        @Nullable String format,
        Ruling ruling,
        List<String> warnings) {

    public Verdict verdict() {
        return ruling.verdict();
    }
}
