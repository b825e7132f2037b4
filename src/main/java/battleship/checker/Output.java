package battleship.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.Decoder;
import java.util.ArrayList;
import java.util.List;

/** An output as the judges' rules see it, a character for each byte, and as lines for people to read. */
record Output(String bytes) {

    static Output of(byte[] bytes) {
        return new Output(new String(bytes, ISO_8859_1));
    }

    int length() {
        return bytes.length();
    }

    /** Space, tab, LF, VT, FF or CR. */
    boolean isSpace(int offset) {
        char c = bytes.charAt(offset);
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    int skipSpace(int offset) {
        while (offset < length() && isSpace(offset)) {
            offset++;
        }
        return offset;
    }

    /** The byte there, in lower case if asked and ASCII, or -1 at the end. */
    int at(int offset, boolean ignoreCase) {
        int c = offset < length() ? bytes.charAt(offset) : -1;
        return ignoreCase && c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    }

    int lineNumberAt(int offset) {
        return 1 + (int) bytes.chars().limit(offset).filter(c -> c == '\n').count();
    }

    /** The line that holds this offset, and those after it. */
    List<String> linesFrom(int offset, int most) {
        List<String> lines = new ArrayList<>();
        for (int start = startOfLine(offset); start < length() && lines.size() < most; ) {
            int end = bytes.indexOf('\n', start);
            end = end < 0 ? length() : end;
            lines.add(Decoder.utf8OrLatin1(bytes.substring(start, end).getBytes(ISO_8859_1)));
            start = end + 1;
        }
        return lines;
    }

    List<String> linesBefore(int offset, int most) {
        int start = startOfLine(offset);
        int count = 0;
        for (; count < most && start > 0; count++) {
            start = startOfLine(start - 1);
        }
        return linesFrom(start, count);
    }

    private int startOfLine(int offset) {
        return bytes.lastIndexOf('\n', offset - 1) + 1;
    }
}
