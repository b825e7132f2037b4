package battleship.suite.problem.jutge;

import java.io.IOException;

/** Asks this machine's Python what it has. */
final class PythonLibraries {
    /** A library may be named by its module or by its distribution. */
    private static final String FIND = "import sys, importlib.util as modules, importlib.metadata as distributions;"
            + " modules.find_spec(sys.argv[1]) or distributions.version(sys.argv[1])";

    private PythonLibraries() {}

    static boolean isInstalled(String library) {
        try {
            return new ProcessBuilder("python3", "-I", "-c", FIND, library)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException noPython) {
            return false;
        }
    }
}
