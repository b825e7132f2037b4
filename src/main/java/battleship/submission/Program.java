package battleship.submission;

import battleship.io.Messages;
import battleship.sandbox.RunnableProgram;
import java.io.IOException;

/** A submission after the attempt to build it. */
public sealed interface Program {

    String name();

    record Ready(String name, RunnableProgram performer) implements Program {}

    /** The student's fault: it does not compile, or is no program. */
    record Rejected(String name, String reason, String compilerOutput) implements Program {}

    /** Our fault, or the machine's. */
    record Lost(String name, String reason) implements Program {

        static Lost unbuilt(String name, String origin, IOException cause) {
            return new Lost(name, origin + ": cannot be built: " + Messages.reason(cause));
        }
    }
}
