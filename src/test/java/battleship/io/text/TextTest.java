package battleship.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, 2, ''",
        "UTF-16LE, 2, ''",
        "UTF-16LE, 1, 0a",
        "UTF-16BE, 1, 1a",
        "UTF-8, 0, 1a",
        "windows-1252, 0, ''"
    })
    void marksAndHalfALastCharacterDoNotCount(String charset, int marks, String appended) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(("\uFEFF".repeat(marks) + "Cœur\r\n").getBytes(charset));
        file.write(HexFormat.of().parseHex(appended));

        assertThat(Text.cleaned(file.toByteArray())).asString(UTF_8).isEqualTo("Cœur\n");
    }

    @Property(seed = "1")
    void cleaningIsTheSameWhereverThePiecesEnd(
            @ForAll @Chars({'a', '\r', '\n', Text.CTRL_Z, Text.BYTE_ORDER_MARK}) @StringLength(max = 8) String text,
            @ForAll @IntRange(min = 1, max = 4) int length)
            throws IOException {
        assertThat(whole(new CleanText(new StringReader(text)), length))
                .isEqualTo(text.replaceAll("\\A\uFEFF+|\\x1A\\z", "").replaceAll("\r\n?", "\n"));
    }

    @Property(seed = "1", tries = 300)
    void aStoredFileReadsAsAStreamDoesWhateverItsSize(
            @ForAll @Chars({'a', 'œ', '\uFFFD', '\r', '\n', Text.CTRL_Z, Text.BYTE_ORDER_MARK}) @StringLength(max = 6)
                    String text,
            @ForAll @IntRange(min = 0, max = 2) int charset,
            @ForAll @IntRange(min = 0, max = 12) int shortOfTheLimit,
            @ForAll boolean padded)
            throws IOException {
        byte[] file = ("a".repeat(padded ? CleanText.SMALL_FILE - shortOfTheLimit : 0) + text)
                .getBytes(List.of("UTF-8", "UTF-16", "windows-1252").get(charset));

        assertThat(whole(CleanText.of(new ByteArrayInputStream(file)), Text.PIECE))
                .isEqualTo(whole(new CleanText(Text.reader(new ByteArrayInputStream(file))), Text.PIECE));
    }

    @Test
    void aSmallFileComesInPiecesTooSoThatNoFaultIsSeenEarlier() throws IOException {
        CleanText pieces = CleanText.of(new ByteArrayInputStream(new byte[Text.PIECE + 1]));

        assertThat(pieces.next()).hasSize(Text.PIECE);
    }

    @Test
    void aFileThatCannotBeReadIsClosed() {
        AtomicBoolean closed = new AtomicBoolean();
        InputStream broken = new BrokenInputStream() {
            @Override
            public void close() {
                closed.set(true);
            }
        };

        assertThatIOException().isThrownBy(() -> Text.cleaned(() -> broken));
        assertThat(closed).isTrue();
    }

    @Test
    void aBinaryFileStaysAsItIs() throws IOException {
        byte[] binary = {'\r', '\n', 0, (byte) 0xFF};

        assertThat(Text.cleaned(binary)).isEqualTo(binary);
    }

    private static String whole(CleanText pieces, int length) throws IOException {
        StringBuilder clean = new StringBuilder();
        for (String piece; (piece = pieces.next(length)) != null; ) {
            clean.append(piece);
        }
        return clean.toString();
    }
}
