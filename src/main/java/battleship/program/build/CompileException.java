package battleship.program.build;

import battleship.io.message.Escaper;
import java.util.Comparator;
import java.util.regex.Pattern;

/** A submission that the student must mend before it can run. */
public final class CompileException extends Exception {
    private static final Pattern ERROR = Pattern.compile("(?i)error(?:\\[\\w+])?: ");
    private static final int LONGEST_MESSAGE = 2000;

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

    /** As it is reported: with the compiler's version, and with only the start of what that said. */
    CompileException by(String compiler) {
        return new CompileException(
                reason() + "; the compiler is " + compiler, Escaper.shortened(compilerOutput, LONGEST_MESSAGE));
    }

    /** The line of the compiler's output that says most. */
    String firstError() {
        return compilerOutput
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .min(Comparator.comparing(line -> !ERROR.matcher(line).find()))
                .map(line -> Escaper.shortened(line.strip(), 200))
                .orElse(reason());
    }

    public String compilerOutput() {
        return compilerOutput;
    }
}
