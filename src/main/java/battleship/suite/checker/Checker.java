package battleship.suite.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.game.exercise.ComparingRule;
import battleship.io.text.CleanText;
import battleship.io.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;

/**
 * One judge's way to compare an output with the answer.
 *
 * @param arguments tune {@code KATTIS}
 * @param presentation tunes {@code JUTGE}
 */
public record Checker(ComparingRule rule, ValidatorArguments arguments, Presentation presentation) {
    /** What it means that an output differs from the answer in white space or letter case alone. */
    public enum Presentation {
        ERROR,
        WRONG,
        ACCEPTED
    }

    public static Checker of(ComparingRule rule) {
        return new Checker(rule, ValidatorArguments.NONE, Presentation.ERROR);
    }

    public static Checker kattis(ValidatorArguments arguments) {
        return new Checker(ComparingRule.KATTIS, arguments, Presentation.ERROR);
    }

    public static Checker jutge(Presentation presentation) {
        return new Checker(ComparingRule.JUTGE, ValidatorArguments.NONE, presentation);
    }

    /** Starts on an output that comes in parts, and is ASCII with LF line ends, as the referee's is. */
    public Comparison startOn(AnswerText answer) {
        return comparison(answer, UnaryOperator.identity());
    }

    /** Checks a program's raw output against an answer that is UTF-8 with LF line ends. */
    public Optional<Mismatch> check(byte[] answer, byte[] output) {
        return Arrays.equals(answer, output)
                ? Optional.empty()
                : Uncheck.get(() -> check(new ByteArrayInputStream(answer), output));
    }

    /** The same for an answer of any size. */
    public Optional<Mismatch> check(InputStream answer, byte[] output) throws IOException {
        if (rule == ComparingRule.LINES || rule == ComparingRule.GAME) {
            return compare(startOn(new AnswerText(CleanText.of(answer))), Text.withLineFeeds(Text.decode(output)));
        }
        if (presentation == Presentation.ACCEPTED && firstInvalidByte(output) >= 0) {
            // Jutge.org looks for such bytes before it forgives anything.
            return of(ComparingRule.JUTGE).check(answer, output);
        }
        // The judges compare bytes, so each is one character here until a line is shown.
        Comparison comparison = comparison(
                new AnswerText(new CleanText(new InputStreamReader(answer, ISO_8859_1))),
                line -> Text.decode(line.getBytes(ISO_8859_1)));
        String bytes = new String(output, ISO_8859_1);
        if (rule != ComparingRule.JUTGE) {
            return compare(comparison, bytes);
        }
        return compare(comparison, bytes.replace("\r\n", "\n"))
                .map(found -> firstInvalidByte(output) < 0
                        ? found
                        : new Mismatch(Mismatch.Kind.INVALID_CHARACTER, found.difference()));
    }

    /** Names the first byte that Jutge.org does not allow in an output. */
    public static Optional<String> invalidByteIn(byte[] output) {
        int at = firstInvalidByte(output);
        long line = 1 + IntStream.range(0, at).filter(i -> output[i] == '\n').count();
        return at < 0
                ? Optional.empty()
                : Optional.of(String.format(
                        "output line %s holds the byte 0x%02X, which is not printable ASCII", line, output[at]));
    }

    private static int firstInvalidByte(byte[] output) {
        return IntStream.range(0, output.length)
                .filter(at -> (output[at] < ' ' || output[at] > '~') && "\t\r\n".indexOf(output[at]) < 0)
                .findFirst()
                .orElse(-1);
    }

    private Comparison comparison(AnswerText answer, UnaryOperator<String> decoder) {
        List<LineMatcher> matchers =
                switch (rule) {
                    case EXACT -> List.of(new LineMatcher.Exact(false));
                    case LINES, GAME -> List.of(new LineMatcher.Trimmed());
                    case KATTIS, VALIDATOR -> List.of(arguments.matcher());
                    case JUTGE ->
                        switch (presentation) {
                            case ERROR -> List.of(new LineMatcher.Exact(false), LineMatcher.Words.LOOSELY);
                            case WRONG -> List.of(new LineMatcher.Exact(false));
                            case ACCEPTED -> List.of(LineMatcher.Words.LOOSELY);
                        };
                };
        return new Comparison(answer, matchers, decoder);
    }

    /** The output goes in a few lines at a time, since as much of the answer is held. */
    private static Optional<Mismatch> compare(Comparison comparison, String output) throws IOException {
        int lastLineEnd = output.lastIndexOf('\n');
        int done = 0;
        for (int end; (end = output.indexOf('\n', Math.min(done + Text.PIECE, lastLineEnd)) + 1) > done; done = end) {
            comparison.accept(output.substring(done, end));
        }
        return comparison.finish(output.substring(done));
    }
}
