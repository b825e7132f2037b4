package battleship.sandbox;

import java.io.IOException;

/** How programs are set apart from the grader: by bubblewrap, by Landlock, or merely in a folder of their own. */
interface Sandbox {
    SandboxKind kind();

    Box open(ProcessSpec spec) throws IOException;
}
