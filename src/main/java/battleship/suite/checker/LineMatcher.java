package battleship.suite.checker;

import battleship.io.message.Decimals;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One way in which an output may match its answer, decided a line of the output at a time. */
sealed interface LineMatcher {
    int MATCHES = -1;

    /**
     * Moves the answer past what this line stands for, or only as far as the two agree.
     *
     * @param line with its line end, if it has one; an empty one is the end of the output
     * @return {@link #MATCHES}, or the column of the line that corresponds to where the answer has stopped
     */
    int match(String line, AnswerText answer) throws IOException;

    boolean ignoreCase();

    /** The line without any white space at its end that this matcher forgives. */
    String trimmed(String line);

    /** Character for character. */
    record Exact(boolean ignoreCase) implements LineMatcher {
        @Override
        public int match(String line, AnswerText answer) throws IOException {
            boolean endsAlike = line.endsWith("\n") || !answer.has(line.length() + 1);
            return endsAlike && answer.skip(line, ignoreCase) ? MATCHES : 0;
        }

        @Override
        public String trimmed(String line) {
            return line;
        }
    }

    /** But for spaces at the ends of lines, and blank lines at the end. */
    record Trimmed() implements LineMatcher {
        @Override
        public int match(String line, AnswerText answer) throws IOException {
            if (line.isEmpty()) {
                answer.skipWhile(Trimmed::isBlank);
                return answer.isAtEnd() ? MATCHES : 0;
            }
            String text = trimmed(line);
            if (!answer.skip(text, false)) {
                return 0;
            }
            answer.skipWhile(c -> c == ' ' || c == '\t');
            return answer.skipLineEnd() ? MATCHES : text.length();
        }

        @Override
        public boolean ignoreCase() {
            return false;
        }

        @Override
        public String trimmed(String line) {
            return withoutTrailing(Trimmed::isBlank, line);
        }

        private static boolean isBlank(int c) {
            return c == ' ' || c == '\t' || c == '\n';
        }
    }

    /**
     * Word for word.
     *
     * @param spaceSensitive the white space between words must be the same too
     * @param tolerance if there is one, a number in the answer stands for any that is near enough
     */
    record Words(boolean ignoreCase, boolean spaceSensitive, Optional<Tolerance> tolerance) implements LineMatcher {
        static final Words LOOSELY = new Words(true, false, Optional.empty());

        private static final Pattern WORD = Pattern.compile("\\S+");
        private static final Pattern WORD_OR_SPACE = Pattern.compile("\\S+|\\s+");

        @Override
        public int match(String line, AnswerText answer) throws IOException {
            if (line.isEmpty()) {
                skipForgivenSpace(answer);
                return answer.isAtEnd() ? MATCHES : 0;
            }
            for (Matcher part = (spaceSensitive ? WORD_OR_SPACE : WORD).matcher(line); part.find(); ) {
                String text = part.group();
                if (!(isSpace(text.charAt(0)) ? answer.skip(text, false) : skipWord(text, answer))) {
                    return part.start();
                }
            }
            return MATCHES;
        }

        @Override
        public String trimmed(String line) {
            return spaceSensitive ? line : withoutTrailing(Words::isSpace, line);
        }

        private boolean skipWord(String word, AnswerText answer) throws IOException {
            skipForgivenSpace(answer);
            if (tolerance.isPresent()) {
                String right = answer.peekUntil(Words::isSpace);
                OptionalDouble number = Decimals.valueOf(right);
                if (number.isPresent()) {
                    return tolerance.get().accepts(number.getAsDouble(), word) && answer.skip(right, false);
                }
            }
            return answer.isAt(word.length(), c -> c == AnswerText.END || isSpace(c)) && answer.skip(word, ignoreCase);
        }

        private void skipForgivenSpace(AnswerText answer) throws IOException {
            if (!spaceSensitive) {
                answer.skipWhile(Words::isSpace);
            }
        }

        /** Space, tab, LF, VT, FF or CR. */
        private static boolean isSpace(int c) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
    }

    private static String withoutTrailing(IntPredicate kind, String line) {
        int end = line.length();
        while (end > 0 && kind.test(line.charAt(end - 1))) {
            end--;
        }
        return line.substring(0, end);
    }
}
