package battleship.checker;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One way in which an output may match its answer, decided a line of the output at a time. */
sealed interface LineMatcher {
    /**
     * Moves the answer past what this line stands for, or only as far as the two agree.
     *
     * @param line with its line end; without one it is the output's last, and may be empty
     */
    boolean matches(String line, AnswerText answer) throws IOException;

    /** Character for character. */
    record Exact(boolean ignoreCase) implements LineMatcher {
        @Override
        public boolean matches(String line, AnswerText answer) throws IOException {
            return (line.endsWith("\n") || !answer.has(line.length() + 1)) && answer.skip(line, ignoreCase);
        }
    }

    /** But for spaces at the ends of lines, and blank lines at the end. The output's last line must be empty. */
    record Trimmed() implements LineMatcher {
        @Override
        public boolean matches(String line, AnswerText answer) throws IOException {
            if (line.isEmpty()) {
                answer.skipWhile(Trimmed::isBlank);
                return answer.isAtEnd();
            }
            if (!answer.skip(trim(line), false)) {
                return false;
            }
            answer.skipWhile(c -> c == ' ' || c == '\t');
            return answer.skipLineEnd();
        }

        static String trim(String line) {
            int end = line.length();
            while (end > 0 && isBlank(line.charAt(end - 1))) {
                end--;
            }
            return line.substring(0, end);
        }

        private static boolean isBlank(int c) {
            return c == ' ' || c == '\t' || c == '\n';
        }
    }

    /** Word for word, whatever white space is between them. */
    record Words(boolean ignoreCase) implements LineMatcher {
        private static final Pattern WORD = Pattern.compile("\\S+");

        @Override
        public boolean matches(String line, AnswerText answer) throws IOException {
            for (Matcher word = WORD.matcher(line); word.find(); ) {
                answer.skipWhile(Words::isSpace);
                if (!answer.skip(word.group(), ignoreCase) || !(answer.isAtEnd() || answer.isAt(Words::isSpace))) {
                    return false;
                }
            }
            if (line.endsWith("\n")) {
                return true;
            }
            answer.skipWhile(Words::isSpace);
            return answer.isAtEnd();
        }

        /** Space, tab, LF, VT, FF or CR. */
        private static boolean isSpace(int c) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
    }
}
