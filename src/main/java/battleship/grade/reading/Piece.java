package battleship.grade.reading;

import battleship.game.wording.Language;
import battleship.game.wording.Statement;
import org.jspecify.annotations.Nullable;

/**
 * A line of an output, or a part of one. It has no line end.
 *
 * @param statement null if it is opaque: it states nothing, whatever words are in it
 * @param language that of the phrase that it is
 */
public record Piece(int start, int end, @Nullable Statement statement, Language language) {
    static Piece opaque(int start, int end) {
        return new Piece(start, end, null, Language.EN);
    }

    Piece movedBy(int offset) {
        return new Piece(start + offset, end + offset, statement, language);
    }

    public boolean isEnd() {
        return statement != null && statement.kind() == Statement.Kind.END;
    }

    boolean isAnswer() {
        return statement != null && statement.kind().isAnswer();
    }
}
