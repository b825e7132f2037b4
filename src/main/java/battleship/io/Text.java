package battleship.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Bytes as text. */
public final class Text {
    /** What a reader gives for a byte that is not valid in its encoding. */
    public static final char UNDECODABLE = '\uFFFD';

    /** Old editors end a file with it. */
    public static final char CTRL_Z = 0x1A;

    /** How much a reader decodes at once. Most files are small, and every file pays for the buffers. */
    public static final int PIECE = 1024;

    private Text() {}

    /** Reads UTF-16 if a byte-order mark says so, and otherwise UTF-8. It waits for the first three bytes. */
    public static Reader reader(InputStream bytes) throws IOException {
        BOMInputStream marked = withoutMark(bytes);
        Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : UTF_8;
        return Channels.newReader(
                Channels.newChannel(marked), charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE), PIECE);
    }

    /** A whole file as a compiler or a program is given it: UTF-8 with LF line ends. A binary file stays as it is. */
    public static byte[] cleaned(byte[] file) throws IOException {
        boolean marked = withoutMark(new ByteArrayInputStream(file)).hasBOM();
        String text = withLineFeeds(marked ? IOUtils.toString(reader(new ByteArrayInputStream(file))) : decode(file));
        return text.indexOf('\0') >= 0 ? file : withoutCtrlZ(text).getBytes(UTF_8);
    }

    /** Text whose every letter counts, as in a Java name or another exercise's answer. It may be Latin-1. */
    public static String decode(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, ISO_8859_1);
        }
    }

    public static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    public static String withoutCtrlZ(String text) {
        return !text.isEmpty() && text.charAt(text.length() - 1) == CTRL_Z
                ? text.substring(0, text.length() - 1)
                : text;
    }

    private static BOMInputStream withoutMark(InputStream bytes) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }
}
