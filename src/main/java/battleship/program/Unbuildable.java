package battleship.program;

/** A submission that the student must mend before it can run. */
final class Unbuildable extends Exception {

    private final String compilerOutput;

    Unbuildable(String reason, String compilerOutput) {
        super(reason, null, false, false);
        this.compilerOutput = compilerOutput;
    }

    Unbuildable(String reason) {
        this(reason, "");
    }

    Program.Rejected of(String name) {
        return new Program.Rejected(name, String.valueOf(getMessage()), compilerOutput);
    }
}
