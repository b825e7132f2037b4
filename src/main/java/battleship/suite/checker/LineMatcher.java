package battleship.suite.checker;

import battleship.io.message.Decimals;
import java.io.IOException;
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

    /** Word for word, whatever white space is between them. */
    record Words(boolean ignoreCase) implements LineMatcher {
        private static final Pattern WORD = Pattern.compile("\\S+");

        @Override
        public int match(String line, AnswerText answer) throws IOException {
            if (line.isEmpty()) {
                answer.skipWhile(Words::isSpace);
                return answer.isAtEnd() ? MATCHES : 0;
            }
            for (Matcher word = WORD.matcher(line); word.find(); ) {
                answer.skipWhile(Words::isSpace);
                if (!answer.skip(word.group(), ignoreCase)) {
                    return word.start();
                }
                if (!answer.isAtEnd() && !answer.isAt(Words::isSpace)) {
                    return word.end();
                }
            }
            return MATCHES;
        }

        @Override
        public String trimmed(String line) {
            return withoutTrailing(Words::isSpace, line);
        }

        /** Space, tab, LF, VT, FF or CR. */
        private static boolean isSpace(int c) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
    }

    /** Word for word, where a number in the answer stands for any that is near enough. */
    record Numbers(boolean ignoreCase, boolean spaceSensitive, Tolerance tolerance) implements LineMatcher {
        private static final Pattern WORD_OR_SPACE = Pattern.compile("(\\S+)|\\s+");

        @Override
        public int match(String line, AnswerText answer) throws IOException {
            if (line.isEmpty()) {
                skipForgivenSpace(answer);
                return answer.isAtEnd() ? MATCHES : 0;
            }
            for (Matcher part = WORD_OR_SPACE.matcher(line); part.find(); ) {
                boolean matches = part.group(1) != null
                        ? skipWord(part.group(), answer)
                        : !spaceSensitive || answer.skip(part.group(), false);
                if (!matches) {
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
            String right = answer.peekUntil(Words::isSpace);
            OptionalDouble number = Decimals.valueOf(right);
            return number.isPresent()
                    ? tolerance.accepts(number.getAsDouble(), word) && answer.skip(right, false)
                    : word.length() == right.length() && answer.skip(word, ignoreCase);
        }

        private void skipForgivenSpace(AnswerText answer) throws IOException {
            answer.skipWhile(c -> !spaceSensitive && Words.isSpace(c));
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
