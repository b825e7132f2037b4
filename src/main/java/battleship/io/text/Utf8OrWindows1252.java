package battleship.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * UTF-8, in which any other byte is Windows-1252, the Latin-1 of Windows. The usual replacement character would not tell a
 * no-break space in such a file, which separates tokens, from a letter of its title.
 */
final class Utf8OrWindows1252 extends CharsetDecoder {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final CharsetDecoder utf8 = UTF_8.newDecoder();

    Utf8OrWindows1252() {
        super(UTF_8, 1, 1);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        return decodeLoop(in, out, false);
    }

    CoderResult decodeLoop(ByteBuffer in, CharBuffer out, boolean atEnd) {
        CoderResult result = utf8.decode(in, out, atEnd);
        while (result.isError() && out.hasRemaining()) {
            out.put(characterOf(in.get()));
            result = utf8.decode(in, out, atEnd);
        }
        return result.isError() ? CoderResult.OVERFLOW : result;
    }

    /** The five bytes that Windows leaves undefined must stay apart too, so they are taken as in Latin-1. */
    private static char characterOf(byte single) {
        char character = new String(new byte[] {single}, WINDOWS).charAt(0);
        return character == '\uFFFD' ? (char) Byte.toUnsignedInt(single) : character;
    }
}
