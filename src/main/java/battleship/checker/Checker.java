package battleship.checker;

import battleship.io.Decoder;
import battleship.io.Lines;
import battleship.judge.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;

/**
 * One judge's way to compare an output with the answer.
 *
 * @param caseSensitive tightens {@code KATTIS}, as its validator's flag does
 * @param spaceSensitive likewise
 */
public record Checker(Kind kind, boolean caseSensitive, boolean spaceSensitive) {

    public enum Kind {
        EXACT,
        LINES,
        KATTIS,
        JUTGE;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Why an output is not accepted. */
    public record Mismatch(Verdict verdict, Difference difference) {}

    public static Checker of(Kind kind) {
        return new Checker(kind, false, false);
    }

    /** Compares a program's raw output with an answer that is UTF-8 with LF line ends. */
    public Optional<Mismatch> judge(byte[] answer, byte[] output) {
        Output expected = Output.of(answer);
        Output actual = Output.of(output);
        if (expected.equals(actual)) {
            return Optional.empty();
        }
        return switch (kind) {
            case EXACT -> wrong(byBytes(expected, actual, false));
            case LINES -> wrong(byLines(answer, output));
            case KATTIS ->
                wrong(
                        spaceSensitive
                                ? byBytes(expected, actual, !caseSensitive)
                                : byTokens(expected, actual, !caseSensitive));
            case JUTGE -> asJutge(expected, new Output(actual.bytes().replace("\r\n", "\n")));
        };
    }

    public static boolean isValidAtJutge(int c) {
        return (c >= ' ' && c <= '~') || c == '\t' || c == '\r' || c == '\n';
    }

    private static Optional<Mismatch> wrong(Optional<Difference> difference) {
        return difference.map(found -> new Mismatch(Verdict.WA, found));
    }

    private static Optional<Mismatch> asJutge(Output expected, Output actual) {
        return byBytes(expected, actual, false).map(first -> {
            Optional<Difference> inTokens = byTokens(expected, actual, true);
            boolean valid = actual.bytes().chars().allMatch(Checker::isValidAtJutge);
            Verdict verdict = inTokens.isPresent() ? Verdict.WA : Verdict.PE;
            return new Mismatch(valid ? verdict : Verdict.IC, inTokens.orElse(first));
        });
    }

    private static Optional<Difference> byLines(byte[] answer, byte[] output) {
        try {
            LineComparison comparison = new LineComparison(new Lines(new ByteArrayInputStream(answer)));
            for (Iterator<String> lines = Decoder.utf8OrLatin1(output).lines().iterator(); lines.hasNext(); ) {
                comparison.acceptLine(lines.next());
            }
            return comparison.finish();
        } catch (IOException notFromAnArray) {
            throw new UncheckedIOException(notFromAnArray);
        }
    }

    private static Optional<Difference> byBytes(Output expected, Output actual, boolean ignoreCase) {
        for (int i = 0; i < Math.max(expected.length(), actual.length()); i++) {
            if (expected.at(i, ignoreCase) != actual.at(i, ignoreCase)) {
                return Optional.of(differenceAt(expected, i, actual, i));
            }
        }
        return Optional.empty();
    }

    private static Optional<Difference> byTokens(Output expected, Output actual, boolean ignoreCase) {
        int e = expected.skipSpace(0);
        int a = actual.skipSpace(0);
        while (e < expected.length() || a < actual.length()) {
            boolean expectedTokenEnds = e == expected.length() || expected.isSpace(e);
            boolean actualTokenEnds = a == actual.length() || actual.isSpace(a);
            if (expectedTokenEnds && actualTokenEnds) {
                e = expected.skipSpace(e);
                a = actual.skipSpace(a);
            } else if (expected.at(e, ignoreCase) == actual.at(a, ignoreCase)) {
                e++;
                a++;
            } else {
                return Optional.of(differenceAt(expected, e, actual, a));
            }
        }
        return Optional.empty();
    }

    private static Difference differenceAt(Output expected, int expectedOffset, Output actual, int actualOffset) {
        return Difference.between(
                expected.lineNumberAt(expectedOffset),
                actual.lineNumberAt(actualOffset),
                expected.linesBefore(expectedOffset, Difference.LINES_BEFORE),
                expected.linesFrom(expectedOffset, Difference.LINES_AFTER),
                actual.linesFrom(actualOffset, Difference.LINES_AFTER));
    }
}
