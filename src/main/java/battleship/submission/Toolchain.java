package battleship.submission;

import battleship.sandbox.ProcessSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How programs in one language are recognised, compiled and started. */
interface Toolchain {

    /** Runs a compiler's command in the build directory. */
    interface Compiler {
        void run(Path tool, List<String> arguments) throws IOException, CompileException;
    }

    boolean recognises(BuildDirectory directory) throws IOException;

    /**
     * Compiles the program.
     *
     * @param memory the limit that it will run under
     * @throws MissingToolException if this machine cannot
     */
    ProcessSpec build(BuildDirectory directory, Compiler compiler, long memory) throws IOException, CompileException;
}
