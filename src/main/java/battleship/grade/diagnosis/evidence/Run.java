package battleship.grade.diagnosis.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Language;
import battleship.game.wording.Statement;
import battleship.io.Lazy;
import battleship.suite.checker.Checker;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a program printed on one case. Each object is one run, whatever it holds.
 *
 * <p>A run that passed is taken to have printed the right answer.
 */
public final class Run {
    /** The case's name; empty for one of our own making. */
    public final String name;

    public final GameRecord game;
    public final Language language;
    public final Checker checker;
    public final String output;
    public final @Nullable Crash crash;
    public final boolean passed;

    /** Whether findings may rest on it. Others only test what the counted ones suggest. */
    public final boolean counts;

    /** The right answer. */
    public final List<AnswerLine> due;

    private final Lazy<List<String>> scarce = new Lazy<>(this::scarceLines);

    public Run(
            String name,
            GameRecord game,
            Language language,
            Checker checker,
            @Nullable String failedOutput,
            @Nullable Crash crash,
            boolean counts) {
        this.name = name;
        this.game = game;
        this.language = language;
        this.checker = checker;
        this.passed = failedOutput == null;
        this.output = failedOutput == null ? game.answer(language) : failedOutput;
        this.crash = crash;
        this.counts = counts;
        this.due = game.lines();
    }

    /** The same case with another output. */
    public Run printing(String text) {
        return new Run(name, game, language, checker, text, null, true);
    }

    /** Whether that is all there is to say of it. */
    public boolean printedNothing() {
        return !passed && crash == null && output.isBlank() && !due.isEmpty();
    }

    public Format format() {
        return game.format();
    }

    public String textOf(Statement statement) {
        return format().wording(language).textOf(statement);
    }

    /** The number of the output's line at this place, from 1. */
    public int lineAt(int place) {
        return 1
                + (int) output.chars()
                        .limit(place)
                        .filter(character -> character == '\n')
                        .count();
    }

    /** Whether a text holds a line that is due, and that the output has no more often than that. Without the text, it would be lacking. */
    public boolean cannotSpare(String text) {
        return scarce.get().stream().anyMatch(text::contains);
    }

    private List<String> scarceLines() {
        String answer = game.answer(language);
        return answer.lines()
                .map(String::strip)
                .distinct()
                .filter(line -> !line.isEmpty() && occurrences(output, line) <= occurrences(answer, line))
                .toList();
    }

    /** Whether the rule of this case fails one text where the other is the answer. */
    public boolean minds(String answer, String printed) {
        return checker.rule() != ComparingRule.GAME
                && checker.check(answer.getBytes(UTF_8), printed.getBytes(UTF_8))
                        .isPresent();
    }

    private static int occurrences(String text, String part) {
        return text.split(Pattern.quote(part), -1).length;
    }
}
