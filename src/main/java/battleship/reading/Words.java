package battleship.reading;

import java.util.List;

/**
 * An output as words, and what stands between them.
 *
 * @param wraps a phrase may go on in the next line
 */
record Words(String text, List<Word> all, boolean wraps) {
    private static final String CLAUSE_ENDS = "\n\r.:!?;=>()[]{}|。：！？；";

    int count() {
        return all.size();
    }

    Word at(int index) {
        return all.get(index);
    }

    boolean startsLine(int index) {
        return index == 0 || index == count() || followsAnyOf("\n\r", index);
    }

    boolean startsClause(int index) {
        return index == 0 || index == count() || followsAnyOf(CLAUSE_ENDS, index);
    }

    /** Whether a letter and a number begin here. */
    boolean isCell(int index) {
        return index + 1 < count() && at(index).isLetter() && at(index + 1).isNumber() && !startsClause(index + 1);
    }

    /** Whether one of these characters stands between this word and the one before. */
    boolean followsAnyOf(String characters, int index) {
        int end = index == count() ? text.length() : at(index).start();
        for (int at = index == 0 ? 0 : at(index - 1).end(); at < end; at++) {
            if (characters.indexOf(text.charAt(at)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
