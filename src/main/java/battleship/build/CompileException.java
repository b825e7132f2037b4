package battleship.build;

/** A submission that the student must mend before it can run. */
public final class CompileException extends Exception {
    private final String compilerOutput;

    CompileException(String reason, String compilerOutput) {
        super(reason, null, false, false);
        this.compilerOutput = compilerOutput;
    }

    CompileException(String reason) {
        this(reason, "");
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public String compilerOutput() {
        return compilerOutput;
    }
}
