package battleship.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * UTF-8, in which any other byte is Latin-1. The usual replacement character would not tell a no-break space in an "ANSI"
 * file, which separates tokens, from a letter of its title.
 */
final class Utf8OrLatin1 extends CharsetDecoder {
    private final CharsetDecoder utf8 = UTF_8.newDecoder();

    Utf8OrLatin1() {
        super(UTF_8, 1, 1);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        return decodeLoop(in, out, false);
    }

    CoderResult decodeLoop(ByteBuffer in, CharBuffer out, boolean atEnd) {
        CoderResult result = utf8.decode(in, out, atEnd);
        while (result.isError() && out.hasRemaining()) {
            out.put((char) Byte.toUnsignedInt(in.get()));
            result = utf8.decode(in, out, atEnd);
        }
        return result.isError() ? CoderResult.OVERFLOW : result;
    }
}
