package battleship.program;

import battleship.contain.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How programs in one language are recognised, compiled and started. */
interface Toolchain {

    /** Runs a compiler's command in the workshop. */
    interface Compiler {
        void run(Path tool, List<String> arguments) throws IOException, Unbuildable;
    }

    boolean recognises(Workshop workshop) throws IOException;

    /**
     * Compiles the program.
     *
     * @param memory the limit that it will run under
     * @throws MissingTool if this machine cannot
     */
    Launch build(Workshop workshop, Compiler compiler, long memory) throws IOException, Unbuildable;
}
