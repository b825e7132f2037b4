package battleship.grade.diagnosis.finding;

import battleship.game.mistakes.Mistake;
import battleship.grade.diagnosis.evidence.SourceLine;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong with a program, proved and put in words.
 *
 *
 * @param text whole sentences on one line, with no control character; what is quoted stands between backticks
 * @param mistake the known mistake that it is, if it is one
 * @param example its first witness; null for a crash in cases that may not be shown, or that are no games
 * @param board that witness's move, drawn as lines of text; mostly empty
 */
public record Finding(
        Claim claim,

        String text,
        @Nullable Mistake mistake,
        @Nullable Example example,
        List<String> board) {
    /** The names are codes in reports, in lower case. */
    public enum Kind {
        LOGIC,
        CRASH,
        WORDING;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A witness without its run. A text is empty, and a line 0, where there is none.
     *
     * @param testCase its name; empty for a case of our own making
     * @param move as the case has it
     */
    public record Example(String testCase, String move, int outputLine, String printed, String expected) {}

    public Kind kind() {
        return claim.kind();
    }

    /** The line that a crash or a sanitizer names. */
    public Optional<SourceLine> place() {
        if (claim instanceof Claim.MemoryFault fault) {
            return Optional.of(new SourceLine(fault.file(), fault.line()));
        }
        return claim instanceof Claim.Crashed crashed ? crashed.crash().place() : Optional.empty();
    }

    /** The known mistake that stands for a program where only one can be named. */
    public static Optional<Mistake> firstMistakeIn(List<Finding> findings) {
        return findings.stream()
                .flatMap(finding -> Stream.ofNullable(finding.mistake))
                .findFirst();
    }
}
