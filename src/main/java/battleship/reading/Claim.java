package battleship.reading;

import battleship.format.Language;
import battleship.format.Statement;
import java.util.List;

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

    static long answersIn(List<Claim> claims) {
        return claims.stream().filter(claim -> claim.kind().isAnswer()).count();
    }
}
