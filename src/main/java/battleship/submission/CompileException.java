package battleship.submission;

/** A submission that the student must mend before it can run. */
final class CompileException extends Exception {

    private final String compilerOutput;

    CompileException(String reason, String compilerOutput) {
        super(reason, null, false, false);
        this.compilerOutput = compilerOutput;
    }

    CompileException(String reason) {
        this(reason, "");
    }

    Program.Rejected of(String name) {
        return new Program.Rejected(name, String.valueOf(getMessage()), compilerOutput);
    }
}
