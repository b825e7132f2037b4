package battleship.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.checker.Checker;
import battleship.format.AnswerLine;
import battleship.format.ComparingRule;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program printed on one case. Each object is one run, whatever it holds.
 *
 * <p>A run that passed is taken to have printed the right answer.
 */
final class Run {
    /** The case's name; empty for one of our own making. */
    final String name;

    final GameRecord game;
    final Language language;
    final Checker checker;
    final String output;
    final @Nullable Crash crash;
    final boolean passed;

    /** Whether findings may rest on it. Others only test what the counted ones suggest. */
    final boolean counts;

    /** The right answer. */
    final List<AnswerLine> due;

    Run(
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
    Run printing(String text) {
        return new Run(name, game, language, checker, text, null, true);
    }

    /** Whether that is all there is to say of it. */
    boolean printedNothing() {
        return !passed && crash == null && output.isBlank() && !due.isEmpty();
    }

    Format format() {
        return game.format();
    }

    String textOf(Statement statement) {
        return format().wording(language).textOf(statement);
    }

    /** The number of the output's line at this place, from 1. */
    int lineAt(int place) {
        return 1
                + (int) output.chars()
                        .limit(place)
                        .filter(character -> character == '\n')
                        .count();
    }

    /** Whether the rule of this case fails one text where the other is the answer. */
    boolean minds(String answer, String printed) {
        return checker.rule() != ComparingRule.GAME
                && checker.check(answer.getBytes(UTF_8), printed.getBytes(UTF_8))
                        .isPresent();
    }
}
