package battleship.report.feedback;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.io.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A student's source file with their feedback as a comment at its top. Every byte of theirs stays. */
final class CommentedSource {
    private static final int WIDTH = 100;

    /** A byte-order mark, a line that names the interpreter and one that names the encoding work only where they are. */
    private static final Pattern MUST_COME_FIRST =
            Pattern.compile("\uFEFF?(?:(?:#[^\n]*\n)??#[^\n]*coding[:=][^\n]*\n|#![^\n]*\n)?");

    /** To a compiler, a backslash may continue a comment or start a character's code. */
    private static final Pattern ACTIVE_BACKSLASH = Pattern.compile("\\\\(?=u|\\s*$)");

    private CommentedSource() {}

    /** Each line of the comment starts with the {@code mark}. */
    static byte[] of(byte[] source, String mark, List<String> paragraphs) throws IOException {
        Charset charset = charsetOf(source);
        String text = new String(source, charset);
        Matcher first = MUST_COME_FIRST.matcher(text);
        int start = first.lookingAt() ? first.group().getBytes(charset).length : 0;
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        String comment = Stream.concat(
                        Stream.of("Feedback on this file. A line's number counts without this comment."),
                        paragraphs.stream()
                                .flatMap(paragraph ->
                                        Stream.concat(Stream.of(""), Messages.wrapped(paragraph, WIDTH).stream())))
                .map(line -> ACTIVE_BACKSLASH.matcher(line).replaceAll(Escaper.code('\\')))
                .map(line -> (mark + " " + line).stripTrailing() + lineEnd)
                .collect(Collectors.joining());
        ByteArrayOutputStream commented = new ByteArrayOutputStream();
        commented.write(source, 0, start);
        commented.write(comment.getBytes(charset));
        commented.write(source, start, source.length - start);
        return commented.toByteArray();
    }

    private static Charset charsetOf(byte[] source) throws IOException {
        if (Text.isUtf16(source)) {
            return source[0] == (byte) 0xFF ? UTF_16LE : UTF_16BE;
        }
        return Arrays.equals(new String(source, UTF_8).getBytes(UTF_8), source) ? UTF_8 : ISO_8859_1;
    }
}
