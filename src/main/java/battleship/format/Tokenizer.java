package battleship.format;

import battleship.text.Visible;
import java.util.function.Consumer;

/** Splits text into fields as it arrives, dropping separators and comments and counting lines. */
final class Tokenizer {

    private static final char CTRL_Z = 0x1A;

    private final Consumer<Field> fields;
    private final char[] field = new char[Limits.FIELD_LENGTH];
    private int length;
    private int line = 1;
    private boolean inComment;
    private boolean afterCarriageReturn;

    Tokenizer(Consumer<Field> fields) {
        this.fields = fields;
    }

    /** The line that is being read: all lines before it are complete. */
    int line() {
        return line;
    }

    void accept(String text) throws BadInput {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r') {
                endLine(c);
            } else if (!inComment) {
                accept(c);
            }
            afterCarriageReturn = c == '\r';
        }
    }

    void endField() {
        if (length > 0) {
            fields.accept(new Field(new String(field, 0, length), line));
            length = 0;
        }
    }

    private void endLine(char end) {
        endField();
        inComment = false;
        if (end == '\r' || !afterCarriageReturn) {
            line++;
        }
    }

    private void accept(char c) throws BadInput {
        if (isSeparator(c)) {
            endField();
        } else if (c == '#' && length == 0) {
            inComment = true;
        } else if (c < ' ') {
            throw new BadInput(
                    line,
                    "this is a binary file (it holds " + Visible.code(c)
                            + "); expected text in UTF-8, or in UTF-16 with a byte-order mark");
        } else if (length == field.length) {
            throw new BadInput(line, "a field is longer than the limit of " + Limits.FIELD_LENGTH + " characters");
        } else {
            field[length++] = c;
        }
    }

    private static boolean isSeparator(char c) {
        return switch (c) {
            case ' ', ',', ';', '\t', '\f', '\u000B', CTRL_Z -> true;
            // Web pages bring no-break and zero-width spaces, and joined files a byte-order mark each.
            default -> c > 0x7F && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF');
        };
    }
}
