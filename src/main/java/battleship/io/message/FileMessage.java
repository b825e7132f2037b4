package battleship.io.message;

/**
 * Something to tell the user about a file.
 *
 * @param line counted from 1, or 0 when it is about the file as a whole
 */
public record FileMessage(int line, String message) {

    public FileMessage asWarning() {
        return new FileMessage(line, "warning: " + message);
    }

    /** {@code FILE:LINE: message}, the form that editors jump to. */
    public String in(String file) {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
