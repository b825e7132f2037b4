package battleship.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.checker.Checker;
import battleship.checker.Difference;
import battleship.checker.FormattingHint;
import battleship.diagnosis.Explanation;
import battleship.diagnosis.Replay;
import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.Format;
import battleship.format.Language;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Marks what a program printed, and explains what is wrong with it. */
public final class OutputJudge {

    /** Opens the case again, if a replay of it can explain the answer. */
    public interface Reopening {
        Optional<CaseReader> open() throws BadInputException;
    }

    private OutputJudge() {}

    public static Judgement mark(Checker rule, byte[] answer, byte[] output, Reopening game) {
        Optional<Checker.Mismatch> mismatch = rule.judge(answer, output);
        if (mismatch.isEmpty()) {
            return Judgement.ACCEPTED;
        }
        Difference difference = mismatch.get().difference();
        String message = output.length == 0
                ? "printed nothing"
                : "output line " + difference.actualLine()
                        + FormattingHint.in(difference).map(slip -> ": " + slip).orElse(fault(difference));
        if (mismatch.get().verdict() == Verdict.IC) {
            message = invalidByte(output);
        }
        return new Judgement(mismatch.get().verdict(), message, "", difference, explain(game, difference.line()));
    }

    /** The language that a program chose. */
    public static Optional<Language> languageOf(Format format, byte[] output) {
        return format.languageOf(new String(output, ISO_8859_1).toLowerCase(Locale.ROOT));
    }

    private static String invalidByte(byte[] output) {
        int line = 1;
        int at = 0;
        for (; Checker.isValidAtJutge(output[at]); at++) {
            line += output[at] == '\n' ? 1 : 0;
        }
        return String.format("output line %s holds the byte 0x%02X, which is not printable ASCII", line, output[at]);
    }

    private static String fault(Difference difference) {
        if (difference.actual().isEmpty()) {
            return " is missing";
        }
        return difference.expected().isEmpty() ? " should not be there" : " is wrong";
    }

    private static @Nullable Explanation explain(Reopening game, int outputLine) {
        try {
            Optional<CaseReader> reader = game.open();
            return reader.isEmpty()
                    ? null
                    : Replay.explain(reader.get(), outputLine).orElse(null);
        } catch (BadInputException changedSinceItWasPlayed) {
            return null;
        }
    }
}
