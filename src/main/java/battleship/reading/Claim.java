package battleship.reading;

import battleship.format.Language;
import battleship.format.Statement;

/**
 * A statement as a program made it.
 *
 * @param start where it begins in the output
 * @param end where it ends, before any punctuation that its wording does not have
 */
public record Claim(Statement statement, Language language, int start, int end) {
    public Statement.Kind kind() {
        return statement.kind();
    }
}
