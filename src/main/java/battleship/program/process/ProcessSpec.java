package battleship.program.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * A command, with what a sandbox must let it see.
 *
 * @param readable its own files and its interpreter's
 * @param directory a folder to work in and keep, as a compiler needs; without one it works in its scratch folder
 * @param data a folder whose files each run finds in its scratch folder
 * @param environment variables beyond those that every program gets
 */
public record ProcessSpec(
        List<String> command,
        List<Path> readable,
        @Nullable Path directory,
        @Nullable Path data,
        Map<String, String> environment) {
    /** Where a command in bubblewrap's sandbox finds its {@code directory}. */
    public static final String SANDBOXED_DIRECTORY = "/build";

    public ProcessSpec(List<String> command, List<Path> readable) {
        this(command, readable, null, null, Map.of());
    }

    /** A command that cannot fail by itself, in the same surroundings. */
    public ProcessSpec harmless() {
        return new ProcessSpec(List.of("/bin/sh", "-c", ":"), readable, directory, null, Map.of());
    }

    public void copyDataTo(Path scratch) throws IOException {
        if (data != null) {
            PathUtils.copyDirectory(data, scratch);
        }
    }
}
