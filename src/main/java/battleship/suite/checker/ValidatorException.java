package battleship.suite.checker;

/** An output validator failed, which says nothing of the output that it was given. */
public final class ValidatorException extends Exception {
    private final String log;

    public ValidatorException(String message, String log) {
        super(message);
        this.log = log;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** What it printed about that. */
    public String log() {
        return log;
    }
}
