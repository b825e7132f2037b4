package battleship.program;

import battleship.contain.Launch;

/** A submission after the attempt to build it. */
public sealed interface Program {

    String name();

    record Ready(String name, Launch launch) implements Program {}

    /** The student's fault: it does not compile, or is no program. */
    record Rejected(String name, String reason, String compilerOutput) implements Program {}

    /** Our fault, or the machine's. */
    record Lost(String name, String reason) implements Program {}
}
