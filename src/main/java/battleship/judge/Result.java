package battleship.judge;

import battleship.cases.Case;
import battleship.cases.ExpectedFile;
import battleship.format.Format;
import battleship.format.Language;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that any report says of one case.
 *
 * @param format null if the case is not Battleship, or was not read
 * @param language the wording of the answer that it was held to
 * @param attempt null if it is the referee's answer that was graded
 */
public record Result(
        Case input,
        @Nullable ExpectedFile expected,
        @Nullable Format format,
        Language language,
        Ruling ruling,
        List<String> warnings,
        @Nullable Attempt attempt) {

    /**
     * A program's part in a result.
     *
     * @param keyDisputed the expected file disagrees with the referee
     */
    public record Attempt(String submission, Rule.Kind rule, Duration time, boolean keyDisputed) {}

    public String name() {
        return input.name();
    }

    public Verdict verdict() {
        return ruling.verdict();
    }

    /** Whose answer was graded. */
    public String author() {
        return attempt == null ? "referee" : attempt.submission();
    }

    public Duration time() {
        return attempt == null ? Duration.ZERO : attempt.time();
    }

    public Result with(Ruling other) {
        return new Result(input, expected, format, language, other, warnings, attempt);
    }
}
