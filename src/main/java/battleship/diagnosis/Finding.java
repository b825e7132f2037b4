package battleship.diagnosis;

import battleship.format.Mistake;
import battleship.io.Escaper;
import battleship.io.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong with a program.
 *
 * @param text whole sentences on one line, with no control character; what is quoted stands between backticks
 * @param mistake the known mistake that it is, if it is one
 */
public record Finding(Kind kind, String text, @Nullable Mistake mistake) {
    /** The names are codes in reports, in lower case. */
    public enum Kind {
        LOGIC,
        CRASH,
        WORDING;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A program's own backticks would end the quotation early. */
    static String quoted(String text) {
        return "`" + Escaper.of(text).replace("`", Escaper.code('`')) + "`";
    }

    static String times(long count) {
        return count == 1 ? "once" : Messages.count(count, "time");
    }

    /** The known mistake that stands for a program where only one can be named. */
    public static Optional<Mistake> firstMistakeIn(List<Finding> findings) {
        return findings.stream()
                .flatMap(finding -> Stream.ofNullable(finding.mistake))
                .findFirst();
    }
}
