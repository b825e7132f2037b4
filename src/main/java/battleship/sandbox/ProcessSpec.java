package battleship.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command, with what a sandbox must let it see.
 *
 * @param readable its own files and its interpreter's
 * @param directory a folder to work in and keep, as a compiler needs; without one it gets a scratch folder
 * @param environment variables beyond those that every program gets
 */
public record ProcessSpec(
        List<String> command, List<Path> readable, @Nullable Path directory, Map<String, String> environment) {
    public ProcessSpec(List<String> command, List<Path> readable) {
        this(command, readable, null, Map.of());
    }
}
