package battleship.program.sandbox.box;

import battleship.program.process.ProcessSpec;
import battleship.program.process.SandboxKind;
import java.io.IOException;

/** How programs are set apart from the grader: by bubblewrap, by Landlock, or merely in a folder of their own. */
public interface Sandbox {
    SandboxKind kind();

    Box open(ProcessSpec spec) throws IOException;
}
